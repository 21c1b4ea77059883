# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `TargetTable` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class TargetTable(Model):
    """The table that a ruleset belongs to.

    Attributes:
        database_name: The database's name.
        table_name: The table's name.
        catalog_id: The id of the Data Catalog.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    database_name: str
    table_name: str
    catalog_id: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.database_name = (
            missing("TargetTable.DatabaseName") if (value := rest.pop("DatabaseName", None)) is None else value
        )
        self.table_name = missing("TargetTable.TableName") if (value := rest.pop("TableName", None)) is None else value
        self.catalog_id = rest.pop("CatalogId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["DatabaseName"] = self.database_name
        wire["TableName"] = self.table_name
        if self.catalog_id is not None:
            wire["CatalogId"] = self.catalog_id
        return wire

    def _copy_to(self, other: Any) -> None:
        other.database_name = self.database_name
        other.table_name = self.table_name
        other.catalog_id = self.catalog_id
        other.additional_properties = self.additional_properties
