# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SqlView` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .asset import Asset
from .sql_view_query_type import SqlViewQueryType, read_sql_view_query_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SqlView(Model):
    """A part of `SqlViewResponse`.

    Attributes:
        asset: `asset` on the wire.
        query: `query` on the wire.
        query_type: One of SQL_QUERY, FILTER, AGGREGATION_PIPELINE.
        id: The view's own id. The operations take the asset's.
        description: Free text about it.
        table_alias: `tableAlias` on the wire.
        backing_asset_id: The id of the policy's backing asset.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    asset: Asset
    query: str
    query_type: SqlViewQueryType | None = None
    id: int | None = None
    """The view's own id. The operations take the asset's."""
    description: str | None = None
    table_alias: str | None = None
    backing_asset_id: int | None = None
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
        self.asset = (
            missing("SqlView.asset") if (value := rest.pop("asset", None)) is None else Asset.from_dict(value, consume)
        )
        self.query = missing("SqlView.query") if (value := rest.pop("query", None)) is None else value
        self.query_type = None if (value := rest.pop("queryType", None)) is None else read_sql_view_query_type(value)
        self.id = rest.pop("id", None)
        self.description = rest.pop("description", None)
        self.table_alias = rest.pop("tableAlias", None)
        self.backing_asset_id = rest.pop("backingAssetId", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["asset"] = self.asset.to_dict()
            wire["query"] = self.query
            if self.query_type is not None:
                wire["queryType"] = str(self.query_type)
            if self.id is not None:
                wire["id"] = self.id
            if self.description is not None:
                wire["description"] = self.description
            if self.table_alias is not None:
                wire["tableAlias"] = self.table_alias
            if self.backing_asset_id is not None:
                wire["backingAssetId"] = self.backing_asset_id
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.asset = self.asset
        other.query = self.query
        other.query_type = self.query_type
        other.id = self.id
        other.description = self.description
        other.table_alias = self.table_alias
        other.backing_asset_id = self.backing_asset_id
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
