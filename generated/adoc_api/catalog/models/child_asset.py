# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ChildAsset` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_number, write_time
from .asset_type import AssetType
from .data_type_family import DataTypeFamily, read_data_type_family


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ChildAsset(Model):
    """A column of a table, or another asset that lies directly under one.

    Attributes:
        asset_id: The asset's id.
        uid: The text that identifies it.
        name: Its name.
        alias: Another name for it.
        parent_id: The id of its parent.
        child_type: A kind of asset, such as TABLE.
        data_type: A column's type in the datasource's own words.
        bucketed_data_type: One of NUMERIC, TEXT, BOOLEAN, DATE, SEMI_STRUCTURED, GEOSPATIAL.
        is_custom: `isCustom` on the wire.
        protected: `protected` on the wire.
        reliability_score: `reliabilityScore` on the wire.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    asset_id: int
    uid: str
    name: str
    alias: str | None = None
    parent_id: int | None = None
    child_type: AssetType | None = None
    data_type: str | None = None
    """A column's type in the datasource's own words."""
    bucketed_data_type: DataTypeFamily | None = None
    is_custom: bool | None = None
    protected: bool | None = None
    reliability_score: float | None = None
    updated_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.asset_id = missing("ChildAsset.assetId") if (value := rest.pop("assetId", None)) is None else value
        self.uid = missing("ChildAsset.uid") if (value := rest.pop("uid", None)) is None else value
        self.name = missing("ChildAsset.name") if (value := rest.pop("name", None)) is None else value
        self.alias = rest.pop("alias", None)
        self.parent_id = rest.pop("parentId", None)
        self.child_type = (
            None if (value := rest.pop("childType", None)) is None else AssetType.from_dict(value, consume)
        )
        self.data_type = rest.pop("dataType", None)
        self.bucketed_data_type = (
            None if (value := rest.pop("bucketedDataType", None)) is None else read_data_type_family(value)
        )
        self.is_custom = rest.pop("isCustom", None)
        self.protected = rest.pop("protected", None)
        self.reliability_score = None if (value := rest.pop("reliabilityScore", None)) is None else float(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["assetId"] = self.asset_id
            wire["uid"] = self.uid
            wire["name"] = self.name
            if self.alias is not None:
                wire["alias"] = self.alias
            if self.parent_id is not None:
                wire["parentId"] = self.parent_id
            if self.child_type is not None:
                wire["childType"] = self.child_type.to_dict()
            if self.data_type is not None:
                wire["dataType"] = self.data_type
            if self.bucketed_data_type is not None:
                wire["bucketedDataType"] = str(self.bucketed_data_type)
            if self.is_custom is not None:
                wire["isCustom"] = self.is_custom
            if self.protected is not None:
                wire["protected"] = self.protected
            if self.reliability_score is not None:
                wire["reliabilityScore"] = write_number(self.reliability_score)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.asset_id = self.asset_id
        other.uid = self.uid
        other.name = self.name
        other.alias = self.alias
        other.parent_id = self.parent_id
        other.child_type = self.child_type
        other.data_type = self.data_type
        other.bucketed_data_type = self.bucketed_data_type
        other.is_custom = self.is_custom
        other.protected = self.protected
        other.reliability_score = self.reliability_score
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
