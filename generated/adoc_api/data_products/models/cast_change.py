# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `CastChange` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .cast_type import CastType, read_cast_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CastChange(Model):
    """A part of `CastStep`.

    Attributes:
        column: A column's name, in letters, digits, _ and #.
        data_type: One of string, integer, long, float, double, timestamp, date, boolean, decimal.
        kwargs: Options of the type. Neither source names any.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    column: str
    data_type: CastType
    kwargs: dict[str, Any] | None = None
    """Options of the type. Neither source names any."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.column = missing("CastChange.column") if (value := rest.pop("column", None)) is None else value
        self.data_type = (
            missing("CastChange.data_type") if (value := rest.pop("data_type", None)) is None else read_cast_type(value)
        )
        self.kwargs = rest.pop("kwargs", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["column"] = self.column
            wire["data_type"] = str(self.data_type)
            if self.kwargs is not None:
                wire["kwargs"] = self.kwargs
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.column = self.column
        other.data_type = self.data_type
        other.kwargs = self.kwargs
        other.additional_properties = self.additional_properties
