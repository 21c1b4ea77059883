# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetSearchResult` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .asset import Asset
from .datasource import Datasource


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetSearchResult(Model):
    """The answer of `search_assets`.

    Attributes:
        assets: `assets` on the wire.
        assemblies: `assemblies` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    assets: list[Asset]
    assemblies: list[Datasource]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.assets = (
            [] if (value := rest.pop("assets", None)) is None else [Asset.from_dict(item, consume) for item in value]
        )
        self.assemblies = (
            []
            if (value := rest.pop("assemblies", None)) is None
            else [Datasource.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["assets"] = [item.to_dict() for item in self.assets]
            wire["assemblies"] = [item.to_dict() for item in self.assemblies]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.assets = self.assets
        other.assemblies = self.assemblies
        other.additional_properties = self.additional_properties
