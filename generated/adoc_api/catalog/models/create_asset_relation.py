# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CreateAssetRelation` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .relation_type import RelationType, read_relation_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateAssetRelation(Model):
    """A part of `AssetRelationRequest`.

    Attributes:
        from_asset_uuid: An asset's uid.
        to_asset_uuid: An asset's uid.
        assembly_id: The datasource's id.
        relation_type: One of FOREIGN_KEY, DEPENDS_ON, SIBLING.
        meta_data: `metaData` on the wire.
        current_snapshot: `currentSnapshot` on the wire.
        snapshots: `snapshots` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    from_asset_uuid: str
    """An asset's uid."""
    to_asset_uuid: str
    """An asset's uid."""
    assembly_id: int
    relation_type: RelationType
    meta_data: Any = None
    current_snapshot: str | None = None
    snapshots: list[str] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.from_asset_uuid = (
            missing("CreateAssetRelation.fromAssetUUID")
            if (value := rest.pop("fromAssetUUID", None)) is None
            else value
        )
        self.to_asset_uuid = (
            missing("CreateAssetRelation.toAssetUUID") if (value := rest.pop("toAssetUUID", None)) is None else value
        )
        self.assembly_id = (
            missing("CreateAssetRelation.assemblyId") if (value := rest.pop("assemblyId", None)) is None else value
        )
        self.relation_type = (
            missing("CreateAssetRelation.relationType")
            if (value := rest.pop("relationType", None)) is None
            else read_relation_type(value)
        )
        self.meta_data = rest.pop("metaData", None)
        self.current_snapshot = rest.pop("currentSnapshot", None)
        self.snapshots = rest.pop("snapshots", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["fromAssetUUID"] = self.from_asset_uuid
            wire["toAssetUUID"] = self.to_asset_uuid
            wire["assemblyId"] = self.assembly_id
            wire["relationType"] = str(self.relation_type)
            if self.meta_data is not None:
                wire["metaData"] = self.meta_data
            if self.current_snapshot is not None:
                wire["currentSnapshot"] = self.current_snapshot
            if self.snapshots is not None:
                wire["snapshots"] = self.snapshots
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.from_asset_uuid = self.from_asset_uuid
        other.to_asset_uuid = self.to_asset_uuid
        other.assembly_id = self.assembly_id
        other.relation_type = self.relation_type
        other.meta_data = self.meta_data
        other.current_snapshot = self.current_snapshot
        other.snapshots = self.snapshots
        other.additional_properties = self.additional_properties
