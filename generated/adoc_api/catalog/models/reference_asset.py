# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ReferenceAsset(Model):
    """A table that a UDF looks values up in."""

    reference_asset_uid: str
    reference_asset_alias: str
    reference_asset_columns: list[str]
    reference_asset_sql_filter: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.reference_asset_uid = (
            missing("ReferenceAsset.referenceAssetUid")
            if (value := rest.pop("referenceAssetUid", None)) is None
            else value
        )
        self.reference_asset_alias = (
            missing("ReferenceAsset.referenceAssetAlias")
            if (value := rest.pop("referenceAssetAlias", None)) is None
            else value
        )
        self.reference_asset_columns = [] if (value := rest.pop("referenceAssetColumns", None)) is None else value
        self.reference_asset_sql_filter = rest.pop("referenceAssetSqlFilter", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        wire["referenceAssetUid"] = self.reference_asset_uid
        wire["referenceAssetAlias"] = self.reference_asset_alias
        wire["referenceAssetColumns"] = self.reference_asset_columns
        if self.reference_asset_sql_filter is not None:
            wire["referenceAssetSqlFilter"] = self.reference_asset_sql_filter
        return wire
