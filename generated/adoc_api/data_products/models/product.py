# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Product` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import rename
from .compute_link import ComputeLink
from .product_entity import ProductEntity


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Product(Model):
    """The answer of `get_product`.

    Attributes:
        entity: `entity` on the wire.
        compute: Absent until a job has been started.
        schema_available: `schema_available` on the wire.
        tags: Its tags.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    entity: ProductEntity | None = None
    compute: ComputeLink | None = None
    """Absent until a job has been started."""
    schema_available: bool | None = None
    tags: list[str] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        source = rename(source, "compute", ("compute_identifier",))
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.entity = None if (value := rest.pop("entity", None)) is None else ProductEntity.from_dict(value, consume)
        self.compute = None if (value := rest.pop("compute", None)) is None else ComputeLink.from_dict(value, consume)
        self.schema_available = rest.pop("schema_available", None)
        self.tags = rest.pop("tags", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.entity is not None:
                wire["entity"] = self.entity.to_dict()
            if self.compute is not None:
                wire["compute"] = self.compute.to_dict()
            if self.schema_available is not None:
                wire["schema_available"] = self.schema_available
            if self.tags is not None:
                wire["tags"] = self.tags
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.entity = self.entity
        other.compute = self.compute
        other.schema_available = self.schema_available
        other.tags = self.tags
        other.additional_properties = self.additional_properties
