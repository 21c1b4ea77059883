# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `BackingAsset` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class BackingAsset(Model):
    """Ties a policy to an asset.

    Attributes:
        id: The id of this tie, not of the asset.
        table_asset_id: The asset's id.
        table_asset_uid: `tableAssetUid` on the wire.
        marker: The marker that incremental runs use.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    """The id of this tie, not of the asset."""
    table_asset_id: int | None = None
    """The asset's id."""
    table_asset_uid: str | None = None
    marker: dict[str, Any] | None = None
    """The marker that incremental runs use."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.table_asset_id = rest.pop("tableAssetId", None)
        self.table_asset_uid = rest.pop("tableAssetUid", None)
        self.marker = rest.pop("marker", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.id is not None:
            wire["id"] = self.id
        if self.table_asset_id is not None:
            wire["tableAssetId"] = self.table_asset_id
        if self.table_asset_uid is not None:
            wire["tableAssetUid"] = self.table_asset_uid
        if self.marker is not None:
            wire["marker"] = self.marker
        return wire

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.table_asset_id = self.table_asset_id
        other.table_asset_uid = self.table_asset_uid
        other.marker = self.marker
        other.additional_properties = self.additional_properties
