# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `WatchedChanges` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class WatchedChanges(Model):
    """The kinds of change that count as drift.

    Attributes:
        asset_addition: `assetAddition` on the wire.
        asset_deletion: `assetDeletion` on the wire.
        asset_meta_data: `assetMetaData` on the wire.
        meta_data_configs: `metaDataConfigs` on the wire.
        data_type: `dataType` on the wire.
        asset_relation_change: `assetRelationChange` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    asset_addition: bool
    asset_deletion: bool
    asset_meta_data: bool
    meta_data_configs: list[str]
    data_type: bool | None = None
    asset_relation_change: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.asset_addition = (
            missing("WatchedChanges.assetAddition") if (value := rest.pop("assetAddition", None)) is None else value
        )
        self.asset_deletion = (
            missing("WatchedChanges.assetDeletion") if (value := rest.pop("assetDeletion", None)) is None else value
        )
        self.asset_meta_data = (
            missing("WatchedChanges.assetMetaData") if (value := rest.pop("assetMetaData", None)) is None else value
        )
        self.meta_data_configs = [] if (value := rest.pop("metaDataConfigs", None)) is None else value
        self.data_type = rest.pop("dataType", None)
        self.asset_relation_change = rest.pop("assetRelationChange", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["assetAddition"] = self.asset_addition
        wire["assetDeletion"] = self.asset_deletion
        wire["assetMetaData"] = self.asset_meta_data
        wire["metaDataConfigs"] = self.meta_data_configs
        if self.data_type is not None:
            wire["dataType"] = self.data_type
        if self.asset_relation_change is not None:
            wire["assetRelationChange"] = self.asset_relation_change
        return wire

    def _copy_to(self, other: Any) -> None:
        other.asset_addition = self.asset_addition
        other.asset_deletion = self.asset_deletion
        other.asset_meta_data = self.asset_meta_data
        other.meta_data_configs = self.meta_data_configs
        other.data_type = self.data_type
        other.asset_relation_change = self.asset_relation_change
        other.additional_properties = self.additional_properties
