# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetRelation` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .relation_type import RelationType, read_relation_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetRelation(Model):
    """A part of `AssetRelationResponse`, `AssetRelationList`.

    Attributes:
        from_asset_id: `fromAssetId` on the wire.
        to_asset_id: `toAssetId` on the wire.
        id: The id that the server gave it.
        relation: One of FOREIGN_KEY, DEPENDS_ON, SIBLING.
        current_snapshot: `currentSnapshot` on the wire.
        snapshots: `snapshots` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    from_asset_id: int
    to_asset_id: int
    id: int | None = None
    relation: RelationType | None = None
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
        self.from_asset_id = (
            missing("AssetRelation.fromAssetId") if (value := rest.pop("fromAssetId", None)) is None else value
        )
        self.to_asset_id = (
            missing("AssetRelation.toAssetId") if (value := rest.pop("toAssetId", None)) is None else value
        )
        self.id = rest.pop("id", None)
        self.relation = None if (value := rest.pop("relation", None)) is None else read_relation_type(value)
        self.current_snapshot = rest.pop("currentSnapshot", None)
        self.snapshots = rest.pop("snapshots", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["fromAssetId"] = self.from_asset_id
            wire["toAssetId"] = self.to_asset_id
            if self.id is not None:
                wire["id"] = self.id
            if self.relation is not None:
                wire["relation"] = str(self.relation)
            if self.current_snapshot is not None:
                wire["currentSnapshot"] = self.current_snapshot
            if self.snapshots is not None:
                wire["snapshots"] = self.snapshots
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.from_asset_id = self.from_asset_id
        other.to_asset_id = self.to_asset_id
        other.id = self.id
        other.relation = self.relation
        other.current_snapshot = self.current_snapshot
        other.snapshots = self.snapshots
        other.additional_properties = self.additional_properties
