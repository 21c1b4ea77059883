# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `SchemaField` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .field_type import FieldType


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SchemaField(Model):
    """Labels come either as names, typed here, or as the numbers `classification` and `sensitivity`.

    Attributes:
        name: Its name.
        data_type: `data_type` on the wire.
        description: Free text about it.
        primary: `primary` on the wire.
        optional: Whether the column may hold nulls.
        classification_name: `classification_name` on the wire.
        sensitivity_names: `sensitivity_names` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    data_type: FieldType
    description: str | None = None
    primary: bool | None = None
    optional: bool | None = None
    """Whether the column may hold nulls."""
    classification_name: str | None = None
    sensitivity_names: list[str] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("SchemaField.name") if (value := rest.pop("name", None)) is None else value
        self.data_type = (
            missing("SchemaField.data_type")
            if (value := rest.pop("data_type", None)) is None
            else FieldType.from_dict(value, consume)
        )
        self.description = rest.pop("description", None)
        self.primary = rest.pop("primary", None)
        self.optional = rest.pop("optional", None)
        self.classification_name = rest.pop("classification_name", None)
        self.sensitivity_names = rest.pop("sensitivity_names", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["name"] = self.name
            wire["data_type"] = self.data_type.to_dict()
            if self.description is not None:
                wire["description"] = self.description
            if self.primary is not None:
                wire["primary"] = self.primary
            if self.optional is not None:
                wire["optional"] = self.optional
            if self.classification_name is not None:
                wire["classification_name"] = self.classification_name
            if self.sensitivity_names is not None:
                wire["sensitivity_names"] = self.sensitivity_names
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.data_type = self.data_type
        other.description = self.description
        other.primary = self.primary
        other.optional = self.optional
        other.classification_name = self.classification_name
        other.sensitivity_names = self.sensitivity_names
        other.additional_properties = self.additional_properties
