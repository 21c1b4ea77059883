# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UdfUse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UdfUse(Model):
    """A part of `UdfTemplate`.

    Attributes:
        rule_id: `ruleId` on the wire.
        rule_name: `ruleName` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rule_id: int | None = None
    rule_name: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rule_id = rest.pop("ruleId", None)
        self.rule_name = rest.pop("ruleName", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.rule_id is not None:
            wire["ruleId"] = self.rule_id
        if self.rule_name is not None:
            wire["ruleName"] = self.rule_name
        return wire

    def _copy_to(self, other: Any) -> None:
        other.rule_id = self.rule_id
        other.rule_name = self.rule_name
        other.additional_properties = self.additional_properties
