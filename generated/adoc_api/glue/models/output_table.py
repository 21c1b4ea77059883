# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `OutputTable` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class OutputTable(Model):
    """Where a run writes one kind of output.

    Attributes:
        database_name: The database's name.
        table_name: The table's name.
        catalog_id: The id of the Data Catalog.
        s3_location: `S3Location` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    database_name: str | None = None
    table_name: str | None = None
    catalog_id: str | None = None
    s3_location: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.database_name = rest.pop("DatabaseName", None)
        self.table_name = rest.pop("TableName", None)
        self.catalog_id = rest.pop("CatalogId", None)
        self.s3_location = rest.pop("S3Location", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.database_name is not None:
            wire["DatabaseName"] = self.database_name
        if self.table_name is not None:
            wire["TableName"] = self.table_name
        if self.catalog_id is not None:
            wire["CatalogId"] = self.catalog_id
        if self.s3_location is not None:
            wire["S3Location"] = self.s3_location
        return wire

    def _copy_to(self, other: Any) -> None:
        other.database_name = self.database_name
        other.table_name = self.table_name
        other.catalog_id = self.catalog_id
        other.s3_location = self.s3_location
        other.additional_properties = self.additional_properties
