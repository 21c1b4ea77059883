# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CustomSqlConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .column_variable import ColumnVariable
from .query_column import QueryColumn


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CustomSqlConfig(Model):
    """The query of a policy whose subType is SQL.

    Attributes:
        sql_expression: `sqlExpression` on the wire.
        sanitized_query: `sanitizedQuery` on the wire.
        query_type: `queryType` on the wire.
        table_alias: `tableAlias` on the wire.
        rule_version: `ruleVersion` on the wire.
        column_metadata_list: `columnMetadataList` on the wire.
        column_variables: `columnVariables` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    sql_expression: str | None = None
    sanitized_query: str | None = None
    query_type: str | None = None
    table_alias: str | None = None
    rule_version: int | None = None
    column_metadata_list: list[QueryColumn] | None = None
    column_variables: list[ColumnVariable] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.sql_expression = rest.pop("sqlExpression", None)
        self.sanitized_query = rest.pop("sanitizedQuery", None)
        self.query_type = rest.pop("queryType", None)
        self.table_alias = rest.pop("tableAlias", None)
        self.rule_version = rest.pop("ruleVersion", None)
        self.column_metadata_list = (
            None
            if (value := rest.pop("columnMetadataList", None)) is None
            else [QueryColumn.from_dict(item, consume) for item in value]
        )
        self.column_variables = (
            None
            if (value := rest.pop("columnVariables", None)) is None
            else [ColumnVariable.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.sql_expression is not None:
                wire["sqlExpression"] = self.sql_expression
            if self.sanitized_query is not None:
                wire["sanitizedQuery"] = self.sanitized_query
            if self.query_type is not None:
                wire["queryType"] = self.query_type
            if self.table_alias is not None:
                wire["tableAlias"] = self.table_alias
            if self.rule_version is not None:
                wire["ruleVersion"] = self.rule_version
            if self.column_metadata_list is not None:
                wire["columnMetadataList"] = [item.to_dict() for item in self.column_metadata_list]
            if self.column_variables is not None:
                wire["columnVariables"] = [item.to_dict() for item in self.column_variables]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.sql_expression = self.sql_expression
        other.sanitized_query = self.sanitized_query
        other.query_type = self.query_type
        other.table_alias = self.table_alias
        other.rule_version = self.rule_version
        other.column_metadata_list = self.column_metadata_list
        other.column_variables = self.column_variables
        other.additional_properties = self.additional_properties
