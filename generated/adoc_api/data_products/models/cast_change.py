# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .cast_type import CastType, read_cast_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CastChange(Model):
    column: str
    data_type: CastType
    kwargs: dict[str, Any] | None = None
    """Options of the type. Neither source names any."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.column = missing("CastChange.column") if (value := rest.pop("column", None)) is None else value
        self.data_type = (
            missing("CastChange.data_type") if (value := rest.pop("data_type", None)) is None else read_cast_type(value)
        )
        self.kwargs = rest.pop("kwargs", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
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
