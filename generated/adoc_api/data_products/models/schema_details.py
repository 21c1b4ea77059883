# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `SchemaDetails` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .product_type import ProductType, read_product_type
from .schema_field import SchemaField


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SchemaDetails(Model):
    """The two sources name the kind of product differently, so send both names.

    Attributes:
        fields: `fields` on the wire.
        product_type: One of stored.
        data_product_type: One of stored.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    fields: list[SchemaField]
    product_type: ProductType | None = None
    data_product_type: ProductType | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.fields = (
            []
            if (value := rest.pop("fields", None)) is None
            else [SchemaField.from_dict(item, consume) for item in value]
        )
        self.product_type = None if (value := rest.pop("product_type", None)) is None else read_product_type(value)
        self.data_product_type = (
            None if (value := rest.pop("data_product_type", None)) is None else read_product_type(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["fields"] = [item.to_dict() for item in self.fields]
            if self.product_type is not None:
                wire["product_type"] = str(self.product_type)
            if self.data_product_type is not None:
                wire["data_product_type"] = str(self.data_product_type)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.fields = self.fields
        other.product_type = self.product_type
        other.data_product_type = self.data_product_type
        other.additional_properties = self.additional_properties
