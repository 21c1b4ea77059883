# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `ProductEntity` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time, write_time


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ProductEntity(Model):
    """A part of `Product`.

    Attributes:
        identifier: Its id, or its name or uid.
        urn: `urn` on the wire.
        name: Its name.
        description: Free text about it.
        label: `label` on the wire.
        created_at: When it was created.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    identifier: str | None = None
    urn: str | None = None
    name: str | None = None
    description: str | None = None
    label: str | None = None
    created_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.identifier = rest.pop("identifier", None)
        self.urn = rest.pop("urn", None)
        self.name = rest.pop("name", None)
        self.description = rest.pop("description", None)
        self.label = rest.pop("label", None)
        self.created_at = None if (value := rest.pop("created_at", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.identifier is not None:
                wire["identifier"] = self.identifier
            if self.urn is not None:
                wire["urn"] = self.urn
            if self.name is not None:
                wire["name"] = self.name
            if self.description is not None:
                wire["description"] = self.description
            if self.label is not None:
                wire["label"] = self.label
            if self.created_at is not None:
                wire["created_at"] = write_time(self.created_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.identifier = self.identifier
        other.urn = self.urn
        other.name = self.name
        other.description = self.description
        other.label = self.label
        other.created_at = self.created_at
        other.additional_properties = self.additional_properties
