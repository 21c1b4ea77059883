# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetTagRequest(Model):
    name: str
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.name = missing("AssetTagRequest.name") if (value := rest.pop("name", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        wire["name"] = self.name
        return wire

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.additional_properties = self.additional_properties
