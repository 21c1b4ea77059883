# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SchemaChanges` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .asset_type import AssetType
from .snapshot import Snapshot


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SchemaChanges(Model):
    """What differs between two snapshots.

    Attributes:
        added_names: `addedNames` on the wire.
        deleted_names: `deletedNames` on the wire.
        modified_names: `modifiedNames` on the wire.
        added_count: `addedCount` on the wire.
        deleted_count: `deletedCount` on the wire.
        modified_count: `modifiedCount` on the wire.
        backing_asset_id: The id of the policy's backing asset.
        child_asset_types: `childAssetTypes` on the wire.
        left_snapshot_data: `leftSnapshotData` on the wire.
        right_snapshot_data: `rightSnapshotData` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    added_names: list[str]
    deleted_names: list[str]
    modified_names: list[str]
    added_count: int | None = None
    deleted_count: int | None = None
    modified_count: int | None = None
    backing_asset_id: int | None = None
    child_asset_types: list[AssetType] | None = None
    left_snapshot_data: Snapshot | None = None
    right_snapshot_data: Snapshot | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.added_names = [] if (value := rest.pop("addedNames", None)) is None else value
        self.deleted_names = [] if (value := rest.pop("deletedNames", None)) is None else value
        self.modified_names = [] if (value := rest.pop("modifiedNames", None)) is None else value
        self.added_count = rest.pop("addedCount", None)
        self.deleted_count = rest.pop("deletedCount", None)
        self.modified_count = rest.pop("modifiedCount", None)
        self.backing_asset_id = rest.pop("backingAssetId", None)
        self.child_asset_types = (
            None
            if (value := rest.pop("childAssetTypes", None)) is None
            else [AssetType.from_dict(item, consume) for item in value]
        )
        self.left_snapshot_data = (
            None if (value := rest.pop("leftSnapshotData", None)) is None else Snapshot.from_dict(value, consume)
        )
        self.right_snapshot_data = (
            None if (value := rest.pop("rightSnapshotData", None)) is None else Snapshot.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["addedNames"] = self.added_names
            wire["deletedNames"] = self.deleted_names
            wire["modifiedNames"] = self.modified_names
            if self.added_count is not None:
                wire["addedCount"] = self.added_count
            if self.deleted_count is not None:
                wire["deletedCount"] = self.deleted_count
            if self.modified_count is not None:
                wire["modifiedCount"] = self.modified_count
            if self.backing_asset_id is not None:
                wire["backingAssetId"] = self.backing_asset_id
            if self.child_asset_types is not None:
                wire["childAssetTypes"] = [item.to_dict() for item in self.child_asset_types]
            if self.left_snapshot_data is not None:
                wire["leftSnapshotData"] = self.left_snapshot_data.to_dict()
            if self.right_snapshot_data is not None:
                wire["rightSnapshotData"] = self.right_snapshot_data.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.added_names = self.added_names
        other.deleted_names = self.deleted_names
        other.modified_names = self.modified_names
        other.added_count = self.added_count
        other.deleted_count = self.deleted_count
        other.modified_count = self.modified_count
        other.backing_asset_id = self.backing_asset_id
        other.child_asset_types = self.child_asset_types
        other.left_snapshot_data = self.left_snapshot_data
        other.right_snapshot_data = self.right_snapshot_data
        other.additional_properties = self.additional_properties
