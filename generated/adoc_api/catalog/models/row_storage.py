# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `RowStorage` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .row_locations import RowLocations


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RowStorage(Model):
    """A part of `PolicyConfiguration`.

    Attributes:
        type: DEFAULT, SAVED or CUSTOM, or a Java class name that says the same.
        config_id: For SAVED.
        categories_config: The layout of CUSTOM storage.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    type: str | None = None
    """DEFAULT, SAVED or CUSTOM, or a Java class name that says the same."""
    config_id: int | None = None
    """For SAVED."""
    categories_config: RowLocations | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.type = rest.pop("type", None)
        self.config_id = rest.pop("configId", None)
        self.categories_config = (
            None if (value := rest.pop("categoriesConfig", None)) is None else RowLocations.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.type is not None:
                wire["type"] = self.type
            if self.config_id is not None:
                wire["configId"] = self.config_id
            if self.categories_config is not None:
                wire["categoriesConfig"] = self.categories_config.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.type = self.type
        other.config_id = self.config_id
        other.categories_config = self.categories_config
        other.additional_properties = self.additional_properties
