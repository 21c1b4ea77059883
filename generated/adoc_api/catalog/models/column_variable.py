# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ColumnVariable` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ColumnVariable(Model):
    """A part of `PolicyExecutionRequest`, `CustomSqlConfig`.

    Attributes:
        name: Its name.
        value: The value.
        format: `format` on the wire.
        is_number: `isNumber` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    value: str | None = None
    format: str | None = None
    is_number: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("ColumnVariable.name") if (value := rest.pop("name", None)) is None else value
        self.value = rest.pop("value", None)
        self.format = rest.pop("format", None)
        self.is_number = rest.pop("isNumber", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["name"] = self.name
        if self.value is not None:
            wire["value"] = self.value
        if self.format is not None:
            wire["format"] = self.format
        if self.is_number is not None:
            wire["isNumber"] = self.is_number
        return wire

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.value = self.value
        other.format = self.format
        other.is_number = self.is_number
        other.additional_properties = self.additional_properties
