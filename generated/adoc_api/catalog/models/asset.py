# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Asset` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .asset_type import AssetType
from .datasource import Datasource
from .source_type import SourceType


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Asset(Model):
    """A part of `AssetList`, `AssetResponse`, `AssetSearchResult` and others.

    Attributes:
        id: The id that the server gave it.
        uid: The dotted path from the datasource down, such as lake.sales.orders.
        name: Its name.
        alias: Another name for it.
        description: Free text about it.
        parent_id: The id of its parent.
        assembly: The datasource.
        assembly_id: The datasource's id. A search gives it in place of `assembly`.
        asset_type: A kind of asset, such as TABLE.
        source_type: A kind of datasource, such as SNOWFLAKE.
        is_custom: `isCustom` on the wire.
        is_deleted: `isDeleted` on the wire.
        current_snapshot: `currentSnapshot` on the wire.
        snapshots: `snapshots` on the wire.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    uid: str
    """The dotted path from the datasource down, such as lake.sales.orders."""
    name: str
    alias: str | None = None
    description: str | None = None
    parent_id: int | None = None
    assembly: Datasource | None = None
    assembly_id: int | None = None
    """The datasource's id. A search gives it in place of `assembly`."""
    asset_type: AssetType | None = None
    source_type: SourceType | None = None
    is_custom: bool | None = None
    is_deleted: bool | None = None
    current_snapshot: str | None = None
    snapshots: list[str] | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("Asset.id") if (value := rest.pop("id", None)) is None else value
        self.uid = missing("Asset.uid") if (value := rest.pop("uid", None)) is None else value
        self.name = missing("Asset.name") if (value := rest.pop("name", None)) is None else value
        self.alias = rest.pop("alias", None)
        self.description = rest.pop("description", None)
        self.parent_id = rest.pop("parentId", None)
        self.assembly = None if (value := rest.pop("assembly", None)) is None else Datasource.from_dict(value, consume)
        self.assembly_id = rest.pop("assemblyId", None)
        self.asset_type = (
            None if (value := rest.pop("assetType", None)) is None else AssetType.from_dict(value, consume)
        )
        self.source_type = (
            None if (value := rest.pop("sourceType", None)) is None else SourceType.from_dict(value, consume)
        )
        self.is_custom = rest.pop("isCustom", None)
        self.is_deleted = rest.pop("isDeleted", None)
        self.current_snapshot = rest.pop("currentSnapshot", None)
        self.snapshots = rest.pop("snapshots", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["id"] = self.id
            wire["uid"] = self.uid
            wire["name"] = self.name
            if self.alias is not None:
                wire["alias"] = self.alias
            if self.description is not None:
                wire["description"] = self.description
            if self.parent_id is not None:
                wire["parentId"] = self.parent_id
            if self.assembly is not None:
                wire["assembly"] = self.assembly.to_dict()
            if self.assembly_id is not None:
                wire["assemblyId"] = self.assembly_id
            if self.asset_type is not None:
                wire["assetType"] = self.asset_type.to_dict()
            if self.source_type is not None:
                wire["sourceType"] = self.source_type.to_dict()
            if self.is_custom is not None:
                wire["isCustom"] = self.is_custom
            if self.is_deleted is not None:
                wire["isDeleted"] = self.is_deleted
            if self.current_snapshot is not None:
                wire["currentSnapshot"] = self.current_snapshot
            if self.snapshots is not None:
                wire["snapshots"] = self.snapshots
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.uid = self.uid
        other.name = self.name
        other.alias = self.alias
        other.description = self.description
        other.parent_id = self.parent_id
        other.assembly = self.assembly
        other.assembly_id = self.assembly_id
        other.asset_type = self.asset_type
        other.source_type = self.source_type
        other.is_custom = self.is_custom
        other.is_deleted = self.is_deleted
        other.current_snapshot = self.current_snapshot
        other.snapshots = self.snapshots
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
