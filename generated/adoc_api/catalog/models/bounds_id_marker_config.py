# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `BoundsIdMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class BoundsIdMarkerConfig(Model):
    """The rows whose id lies in a range.

    Attributes:
        id_column_name: The column that holds the ids.
        from_id: The lower bound of the ids.
        to_id: The upper bound of the ids.
        base_asset_id: The id of the asset that the marker applies to.
        type: Which kind it is. Always \"bound\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id_column_name: str = attrs.field(kw_only=True)
    from_id: int | None = attrs.field(kw_only=True, default=None)
    to_id: int | None = attrs.field(kw_only=True, default=None)
    base_asset_id: int | None = attrs.field(kw_only=True, default=None)
    type: str = attrs.field(kw_only=True, default="bound")
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id_column_name = (
            missing("BoundsIdMarkerConfig.idColumnName") if (value := rest.pop("idColumnName", None)) is None else value
        )
        self.from_id = rest.pop("fromId", None)
        self.to_id = rest.pop("toId", None)
        self.base_asset_id = rest.pop("baseAssetId", None)
        self.type = "bound" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["idColumnName"] = self.id_column_name
        if self.from_id is not None:
            wire["fromId"] = self.from_id
        if self.to_id is not None:
            wire["toId"] = self.to_id
        if self.base_asset_id is not None:
            wire["baseAssetId"] = self.base_asset_id
        wire["type"] = self.type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.id_column_name = self.id_column_name
        other.from_id = self.from_id
        other.to_id = self.to_id
        other.base_asset_id = self.base_asset_id
        other.type = self.type
        other.additional_properties = self.additional_properties
