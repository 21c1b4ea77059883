# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `StepState` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .schema_field import SchemaField


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class StepState(Model):
    """A part of `BuilderState`.

    Attributes:
        transform: `transform` on the wire.
        schema: `schema` on the wire.
        error: What went wrong.
        row_count: `row_count` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    transform: str
    schema: list[SchemaField] | None = None
    error: str | None = None
    row_count: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.transform = missing("StepState.transform") if (value := rest.pop("transform", None)) is None else value
        self.schema = (
            None
            if (value := rest.pop("schema", None)) is None
            else [SchemaField.from_dict(item, consume) for item in value]
        )
        self.error = rest.pop("error", None)
        self.row_count = rest.pop("row_count", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["transform"] = self.transform
            if self.schema is not None:
                wire["schema"] = [item.to_dict() for item in self.schema]
            if self.error is not None:
                wire["error"] = self.error
            if self.row_count is not None:
                wire["row_count"] = self.row_count
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.transform = self.transform
        other.schema = self.schema
        other.error = self.error
        other.row_count = self.row_count
        other.additional_properties = self.additional_properties
