# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `FieldType` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .column_type import ColumnType, read_column_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class FieldType(Model):
    """A part of `SchemaField`.

    Attributes:
        column_type: `column_type` on the wire.
        meta: `meta` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    column_type: ColumnType
    meta: dict[str, str]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.column_type = (
            missing("FieldType.column_type")
            if (value := rest.pop("column_type", None)) is None
            else read_column_type(value)
        )
        self.meta = {} if (value := rest.pop("meta", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["column_type"] = str(self.column_type)
            wire["meta"] = self.meta
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.column_type = self.column_type
        other.meta = self.meta
        other.additional_properties = self.additional_properties
