# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Label(Model):
    key: str
    value: str
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.key = missing("Label.key") if (value := rest.pop("key", None)) is None else value
        self.value = missing("Label.value") if (value := rest.pop("value", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        wire["key"] = self.key
        wire["value"] = self.value
        return wire

    def _copy_to(self, other: Any) -> None:
        other.key = self.key
        other.value = self.value
        other.additional_properties = self.additional_properties
