# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SqlViewQuery` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .sql_view_query_type import SqlViewQueryType, read_sql_view_query_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SqlViewQuery(Model):
    """A part of `SqlViewUpdate`.

    Attributes:
        query: `query` on the wire.
        description: Free text about it.
        query_type: One of SQL_QUERY, FILTER, AGGREGATION_PIPELINE.
        table_alias: `tableAlias` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    query: str
    description: str
    query_type: SqlViewQueryType
    table_alias: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.query = missing("SqlViewQuery.query") if (value := rest.pop("query", None)) is None else value
        self.description = (
            missing("SqlViewQuery.description") if (value := rest.pop("description", None)) is None else value
        )
        self.query_type = (
            missing("SqlViewQuery.queryType")
            if (value := rest.pop("queryType", None)) is None
            else read_sql_view_query_type(value)
        )
        self.table_alias = rest.pop("tableAlias", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["query"] = self.query
            wire["description"] = self.description
            wire["queryType"] = str(self.query_type)
            if self.table_alias is not None:
                wire["tableAlias"] = self.table_alias
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.query = self.query
        other.description = self.description
        other.query_type = self.query_type
        other.table_alias = self.table_alias
        other.additional_properties = self.additional_properties
