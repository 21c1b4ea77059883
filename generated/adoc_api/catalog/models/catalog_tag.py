# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CatalogTag` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CatalogTag(Model):
    """A part of `CatalogTagList`.

    Attributes:
        name: Its name.
        id: The id that the server gave it.
        assets: How many assets carry it.
        classification: `classification` on the wire.
        enabled: Whether it is switched on.
        created_at: When it was created.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    id: int | None = None
    assets: int | None = None
    """How many assets carry it."""
    classification: str | None = None
    enabled: bool | None = None
    created_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("CatalogTag.name") if (value := rest.pop("name", None)) is None else value
        self.id = rest.pop("id", None)
        self.assets = rest.pop("assets", None)
        self.classification = rest.pop("classification", None)
        self.enabled = rest.pop("enabled", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["name"] = self.name
            if self.id is not None:
                wire["id"] = self.id
            if self.assets is not None:
                wire["assets"] = self.assets
            if self.classification is not None:
                wire["classification"] = self.classification
            if self.enabled is not None:
                wire["enabled"] = self.enabled
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.id = self.id
        other.assets = self.assets
        other.classification = self.classification
        other.enabled = self.enabled
        other.created_at = self.created_at
        other.additional_properties = self.additional_properties
