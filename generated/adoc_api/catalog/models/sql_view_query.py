# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .sql_view_query_type import SqlViewQueryType, read_sql_view_query_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SqlViewQuery(Model):
    query: str
    description: str
    query_type: SqlViewQueryType
    table_alias: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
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
        try:
            wire = {**self.additional_properties}
            wire["query"] = self.query
            wire["description"] = self.description
            wire["queryType"] = str(self.query_type)
            if self.table_alias is not None:
                wire["tableAlias"] = self.table_alias
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
