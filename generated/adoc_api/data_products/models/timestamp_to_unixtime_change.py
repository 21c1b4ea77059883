# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `TimestampToUnixtimeChange` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class TimestampToUnixtimeChange(Model):
    """A part of `TimestampToUnixtimeStep`.

    Attributes:
        column: A column's name, in letters, digits, _ and #.
        time_format: `time_format` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    column: str
    time_format: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.column = (
            missing("TimestampToUnixtimeChange.column") if (value := rest.pop("column", None)) is None else value
        )
        self.time_format = rest.pop("time_format", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["column"] = self.column
        if self.time_format is not None:
            wire["time_format"] = self.time_format
        return wire

    def _copy_to(self, other: Any) -> None:
        other.column = self.column
        other.time_format = self.time_format
        other.additional_properties = self.additional_properties
