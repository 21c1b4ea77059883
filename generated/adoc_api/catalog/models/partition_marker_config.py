# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PartitionMarkerConfig(Model):
    """Partitions of the kind that subType names."""

    sub_type: str
    base_asset_id: int | None = None
    type: str = "partition"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.sub_type = (
            missing("PartitionMarkerConfig.subType") if (value := rest.pop("subType", None)) is None else value
        )
        self.base_asset_id = rest.pop("baseAssetId", None)
        self.type = "partition" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        wire["subType"] = self.sub_type
        if self.base_asset_id is not None:
            wire["baseAssetId"] = self.base_asset_id
        wire["type"] = self.type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.sub_type = self.sub_type
        other.base_asset_id = self.base_asset_id
        other.type = self.type
        other.additional_properties = self.additional_properties
