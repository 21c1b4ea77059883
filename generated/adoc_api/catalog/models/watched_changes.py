# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class WatchedChanges(Model):
    """The kinds of change that count as drift."""

    asset_addition: bool
    asset_deletion: bool
    asset_meta_data: bool
    meta_data_configs: list[str]
    data_type: bool | None = None
    asset_relation_change: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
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
