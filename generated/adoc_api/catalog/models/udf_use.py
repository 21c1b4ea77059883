# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UdfUse(Model):
    rule_id: int | None = None
    rule_name: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.rule_id = rest.pop("ruleId", None)
        self.rule_name = rest.pop("ruleName", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        if self.rule_id is not None:
            wire["ruleId"] = self.rule_id
        if self.rule_name is not None:
            wire["ruleName"] = self.rule_name
        return wire
