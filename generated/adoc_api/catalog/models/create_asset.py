# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CreateAsset` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .asset_metadata import AssetMetadata


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateAsset(Model):
    """What a caller sets on an asset.

    Attributes:
        name: Its name.
        uid: The text that identifies it.
        assembly_id: The datasource's id.
        asset_type_id: The id of the asset's type.
        source_type_id: The id of the datasource's type.
        description: Free text about it.
        parent_id: The id of its parent.
        is_custom: `isCustom` on the wire.
        current_snapshot: `currentSnapshot` on the wire.
        snapshots: `snapshots` on the wire.
        metadata: Each entry needs all four of its fields.
        is_deleted: `isDeleted` on the wire.
        derived_from_imprint_list: `derivedFromImprintList` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    uid: str
    assembly_id: int
    """The datasource's id."""
    asset_type_id: int
    source_type_id: int
    description: str | None = None
    parent_id: int | None = None
    is_custom: bool | None = None
    current_snapshot: str | None = None
    snapshots: list[str] | None = None
    metadata: list[AssetMetadata] | None = None
    """Each entry needs all four of its fields."""
    is_deleted: bool | None = None
    derived_from_imprint_list: list[str] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("CreateAsset.name") if (value := rest.pop("name", None)) is None else value
        self.uid = missing("CreateAsset.uid") if (value := rest.pop("uid", None)) is None else value
        self.assembly_id = (
            missing("CreateAsset.assemblyId") if (value := rest.pop("assemblyId", None)) is None else value
        )
        self.asset_type_id = (
            missing("CreateAsset.assetTypeId") if (value := rest.pop("assetTypeId", None)) is None else value
        )
        self.source_type_id = (
            missing("CreateAsset.sourceTypeId") if (value := rest.pop("sourceTypeId", None)) is None else value
        )
        self.description = rest.pop("description", None)
        self.parent_id = rest.pop("parentId", None)
        self.is_custom = rest.pop("isCustom", None)
        self.current_snapshot = rest.pop("currentSnapshot", None)
        self.snapshots = rest.pop("snapshots", None)
        self.metadata = (
            None
            if (value := rest.pop("metadata", None)) is None
            else [AssetMetadata.from_dict(item, consume) for item in value]
        )
        self.is_deleted = rest.pop("isDeleted", None)
        self.derived_from_imprint_list = rest.pop("derivedFromImprintList", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["name"] = self.name
            wire["uid"] = self.uid
            wire["assemblyId"] = self.assembly_id
            wire["assetTypeId"] = self.asset_type_id
            wire["sourceTypeId"] = self.source_type_id
            if self.description is not None:
                wire["description"] = self.description
            if self.parent_id is not None:
                wire["parentId"] = self.parent_id
            if self.is_custom is not None:
                wire["isCustom"] = self.is_custom
            if self.current_snapshot is not None:
                wire["currentSnapshot"] = self.current_snapshot
            if self.snapshots is not None:
                wire["snapshots"] = self.snapshots
            if self.metadata is not None:
                wire["metadata"] = [item.to_dict() for item in self.metadata]
            if self.is_deleted is not None:
                wire["isDeleted"] = self.is_deleted
            if self.derived_from_imprint_list is not None:
                wire["derivedFromImprintList"] = self.derived_from_imprint_list
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.uid = self.uid
        other.assembly_id = self.assembly_id
        other.asset_type_id = self.asset_type_id
        other.source_type_id = self.source_type_id
        other.description = self.description
        other.parent_id = self.parent_id
        other.is_custom = self.is_custom
        other.current_snapshot = self.current_snapshot
        other.snapshots = self.snapshots
        other.metadata = self.metadata
        other.is_deleted = self.is_deleted
        other.derived_from_imprint_list = self.derived_from_imprint_list
        other.additional_properties = self.additional_properties
