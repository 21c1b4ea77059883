# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetVariableList` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .asset_variable import AssetVariable


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetVariableList(Model):
    """The answer of `list_asset_variables`.

    Attributes:
        variables: `variables` on the wire.
        asset_id: The asset's id.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    variables: list[AssetVariable]
    asset_id: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.variables = (
            []
            if (value := rest.pop("variables", None)) is None
            else [AssetVariable.from_dict(item, consume) for item in value]
        )
        self.asset_id = rest.pop("assetId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["variables"] = [item.to_dict() for item in self.variables]
            if self.asset_id is not None:
                wire["assetId"] = self.asset_id
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.variables = self.variables
        other.asset_id = self.asset_id
        other.additional_properties = self.additional_properties
