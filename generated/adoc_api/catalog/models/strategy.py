# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Strategy(Model):
    type: str | None = None
    name: str | None = None
    description: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.type = rest.pop("type", None)
        self.name = rest.pop("name", None)
        self.description = rest.pop("description", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        if self.type is not None:
            wire["type"] = self.type
        if self.name is not None:
            wire["name"] = self.name
        if self.description is not None:
            wire["description"] = self.description
        return wire
