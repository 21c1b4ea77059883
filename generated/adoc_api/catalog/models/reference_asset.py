# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ReferenceAsset` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ReferenceAsset(Model):
    """A table that a UDF looks values up in.

    Attributes:
        reference_asset_uid: `referenceAssetUid` on the wire.
        reference_asset_alias: `referenceAssetAlias` on the wire.
        reference_asset_columns: `referenceAssetColumns` on the wire.
        reference_asset_sql_filter: `referenceAssetSqlFilter` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    reference_asset_uid: str
    reference_asset_alias: str
    reference_asset_columns: list[str]
    reference_asset_sql_filter: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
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
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["referenceAssetUid"] = self.reference_asset_uid
        wire["referenceAssetAlias"] = self.reference_asset_alias
        wire["referenceAssetColumns"] = self.reference_asset_columns
        if self.reference_asset_sql_filter is not None:
            wire["referenceAssetSqlFilter"] = self.reference_asset_sql_filter
        return wire

    def _copy_to(self, other: Any) -> None:
        other.reference_asset_uid = self.reference_asset_uid
        other.reference_asset_alias = self.reference_asset_alias
        other.reference_asset_columns = self.reference_asset_columns
        other.reference_asset_sql_filter = self.reference_asset_sql_filter
        other.additional_properties = self.additional_properties
