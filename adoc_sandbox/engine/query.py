"""Building and running SQL. A value from outside is always a bound parameter, never part of the text."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any

from adoc_highlevel._core.datafiles import first_line

from .errors import Refused
from .tables import Column, Table

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_VARIABLE = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|\$([A-Za-z_]\w*)""", re.DOTALL)
_PLAIN_NUMBER = r"[+-]?\d+(\.\d+)?"


@dataclass(frozen=True)
class Rows:
    """Some of a table's rows."""

    table: Table
    where: str = "true"
    parameters: Mapping[str, object] = field(default_factory=dict)
    position: object = None
    """For an incremental marker: where the next run starts."""


@dataclass(frozen=True)
class Variables:
    """What each `$name` in custom SQL stands for: a value, or the name of a column."""

    values: Mapping[str, object] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)


def variables_in(sql: str) -> set[str]:
    return set(filter(None, _VARIABLE.findall(sql)))


class Query:
    """Collects parameters while SQL is put together, then runs it."""

    def __init__(self, db: DuckDBPyConnection, table: Table) -> None:
        self.db = db
        self.table = table
        self.parameters: dict[str, object] = {}

    def bind(self, value: object) -> str:
        if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
            raise Refused(f"{value!r} is not valid Unicode text")
        name = f"p{len(self.parameters)}"
        self.parameters[name] = value
        return f"${name}"

    def bind_time(self, value: datetime) -> str:
        return f"{self.bind(value.isoformat(' '))}::{'TIMESTAMPTZ' if value.tzinfo else 'TIMESTAMP'}"

    def include(self, rows: Rows) -> str:
        """SQL to put after FROM for these rows, with their parameters bound here."""
        where = _VARIABLE.sub(lambda found: self.bind(rows.parameters[found[1]]) if found[1] else found[0], rows.where)
        return f"(FROM {rows.table.source} WHERE {where})"

    def custom(self, sql: str, variables: Variables) -> str:
        """A condition from the config, with its variables filled in."""

        def fill(found: re.Match[str]) -> str:
            name = found[1]
            if not name:
                return found[0]
            if name in variables.columns:
                return self.table.column(variables.columns[name]).sql
            if name not in variables.values:
                raise Refused(f"no value for the variable {name!r} in {sql!r}")
            return self.bind(variables.values[name])

        if re.match(r"\s*(select|where)\s", sql, re.IGNORECASE):
            raise Refused(f"{sql!r} must be only a condition that good rows meet, such as amount > 0")
        condition = f"({_VARIABLE.sub(fill, sql)}\n)"
        # After WHERE, DuckDB refuses what is not about one row, such as sum(), which would upset the counts.
        if len(self.all(f"DESCRIBE SELECT {condition} FROM {self.table.source} WHERE {condition}")) != 1:
            raise Refused(f"{sql!r} must be one condition")
        return condition

    def number(self, column: Column) -> str:
        """The column as numbers. Text will do if all of it is digits, as in ids with leading zeros."""
        if column.is_number:
            return column.sql
        text = f"{column.sql}::VARCHAR"
        sql = f"(CASE WHEN regexp_full_match({text}, '{_PLAIN_NUMBER}') THEN TRY_CAST({text} AS DECIMAL(38, 9)) END)"
        return self._checked(column, sql, "a number")

    def time(self, column: Column, pattern: str | None = None) -> str:
        """The column as times. Text and numbers are read as ISO 8601, or else by a strptime pattern."""
        if column.is_time:
            return column.sql
        text = f"{column.sql}::VARCHAR"
        if pattern:
            return self._checked(column, f"try_strptime({text}, {self.bind(pattern)})", "a time in the marker's format")
        iso = rf"regexp_full_match({text}, '\d{{4}}-\d\d-\d\d([T ][\d:.]+)?')"
        return self._checked(column, f"(CASE WHEN {iso} THEN TRY_CAST({text} AS TIMESTAMP) END)", "a date or time")

    def _checked(self, column: Column, sql: str, what: str) -> str:
        odd = self.all(
            f"SELECT {column.sql}::VARCHAR FROM {self.table.source}"
            f" WHERE {column.sql} IS NOT NULL AND {sql} IS NULL LIMIT 1"
        )
        if odd:
            raise Refused(f"{self.table.path.name}: {odd[0][0][:60]!r} in column {column.name!r} is not {what}")
        return sql

    def all(self, sql: str) -> list[tuple[Any, ...]]:
        import duckdb

        used = {name: self.parameters[name] for name in variables_in(sql) & self.parameters.keys()}
        try:
            return self.db.execute(sql, used).fetchall()
        except duckdb.Error as error:
            raise Refused(f"{self.table.path.name}: {first_line(error)}") from None

    def one(self, sql: str) -> tuple[Any, ...]:
        return self.all(sql)[0]
