# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `UnixtimeToTimestampChange` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UnixtimeToTimestampChange(Model):
    """A part of `UnixtimeToTimestampStep`.

    Attributes:
        column: A column's name, in letters, digits, _ and #.
        is_millis: `is_millis` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    column: str
    is_millis: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.column = (
            missing("UnixtimeToTimestampChange.column") if (value := rest.pop("column", None)) is None else value
        )
        self.is_millis = rest.pop("is_millis", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["column"] = self.column
        if self.is_millis is not None:
            wire["is_millis"] = self.is_millis
        return wire

    def _copy_to(self, other: Any) -> None:
        other.column = self.column
        other.is_millis = self.is_millis
        other.additional_properties = self.additional_properties
