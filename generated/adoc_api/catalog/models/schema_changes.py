# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .asset_type import AssetType
from .snapshot import Snapshot


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SchemaChanges(Model):
    """What differs between two snapshots."""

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
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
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
            else [AssetType.from_dict(item) for item in value]
        )
        self.left_snapshot_data = (
            None if (value := rest.pop("leftSnapshotData", None)) is None else Snapshot.from_dict(value)
        )
        self.right_snapshot_data = (
            None if (value := rest.pop("rightSnapshotData", None)) is None else Snapshot.from_dict(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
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
            raise self._misfit(error) from None
