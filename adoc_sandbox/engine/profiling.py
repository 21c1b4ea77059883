"""Samples and profiles. Their values are all fit for JSON."""

import math
from dataclasses import dataclass
from typing import Any

from adoc_highlevel._core.datafiles import Column

from .query import Query, Rows
from .tables import Table, connect


@dataclass(frozen=True)
class ColumnProfile:
    """The figures of one column.

    Attributes:
        name: The column's name.
        type: Its DuckDB type.
        nulls: How many cells are missing.
        distinct: How many different values the others have.
        min: The lowest value.
        max: The highest value.
        mean: The mean of the finite values, for a column of numbers.
    """

    name: str
    type: str
    nulls: int
    distinct: int
    min: Any
    max: Any
    mean: float | None


@dataclass(frozen=True)
class Profile:
    """The figures of a table.

    Attributes:
        rows: How many rows it has.
        columns: The figures of each column.
    """

    rows: int
    columns: list[ColumnProfile]


def sample(table: Table, limit: int = 100) -> list[dict[str, Any]]:
    """Returns a table's first rows. A value that is neither a finite number nor a boolean comes as text."""
    values = ", ".join(_plain(column, column.sql) for column in table.columns)
    with connect() as db:
        query = Query(db, table)
        rows = query.all(f"SELECT {values} FROM {table.source} LIMIT {query.bind(limit)}")
    return [dict(zip(table.names, map(_finite, row), strict=True)) for row in rows]


def profile(data: Table | Rows) -> Profile:
    """Computes the figures of a table, or of some of its rows."""
    rows = data if isinstance(data, Rows) else Rows(data)
    columns = rows.table.columns
    with connect() as db:
        query = Query(db, rows.table)
        count, *figures = query.one(f"SELECT count(*), {', '.join(map(_figures, columns))} FROM {query.include(rows)}")
    return Profile(
        count,
        [ColumnProfile(c.name, c.type, *map(_finite, each)) for c, each in zip(columns, figures, strict=True)],
    )


def _figures(column: Column) -> str:
    value = column.sql
    lowest, highest = _plain(column, f"min({value})"), _plain(column, f"max({value})")
    mean = f"avg({value}) FILTER (isfinite({value}::DOUBLE))" if column.is_number else "NULL"
    return f"row(count(*) - count({value}), count(DISTINCT {value}), {lowest}, {highest}, {mean})"


def _plain(column: Column, sql: str) -> str:
    if column.is_integer or column.is_float or column.type == "BOOLEAN":
        return sql
    return f"{sql}::{'DOUBLE' if column.is_number else 'VARCHAR'}"


def _finite(value: Any) -> Any:
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value
