# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `GlueTable` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class GlueTable(Model):
    """A table of the Glue Data Catalog.

    Attributes:
        database_name: The database's name.
        table_name: The table's name.
        catalog_id: The id of the Data Catalog.
        connection_name: The connection's name.
        additional_options: `pushDownPredicate` and `catalogPartitionPredicate` choose partitions.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    database_name: str
    table_name: str
    catalog_id: str | None = None
    connection_name: str | None = None
    additional_options: dict[str, str] | None = None
    """`pushDownPredicate` and `catalogPartitionPredicate` choose partitions."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.database_name = (
            missing("GlueTable.DatabaseName") if (value := rest.pop("DatabaseName", None)) is None else value
        )
        self.table_name = missing("GlueTable.TableName") if (value := rest.pop("TableName", None)) is None else value
        self.catalog_id = rest.pop("CatalogId", None)
        self.connection_name = rest.pop("ConnectionName", None)
        self.additional_options = rest.pop("AdditionalOptions", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["DatabaseName"] = self.database_name
        wire["TableName"] = self.table_name
        if self.catalog_id is not None:
            wire["CatalogId"] = self.catalog_id
        if self.connection_name is not None:
            wire["ConnectionName"] = self.connection_name
        if self.additional_options is not None:
            wire["AdditionalOptions"] = self.additional_options
        return wire

    def _copy_to(self, other: Any) -> None:
        other.database_name = self.database_name
        other.table_name = self.table_name
        other.catalog_id = self.catalog_id
        other.connection_name = self.connection_name
        other.additional_options = self.additional_options
        other.additional_properties = self.additional_properties
