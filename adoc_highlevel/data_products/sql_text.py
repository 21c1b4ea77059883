"""What can be read from the text of a Spark SQL expression, with no engine."""

from functools import lru_cache
from typing import Any, NamedTuple

import sqlglot
from sqlglot import exp


class ColumnCast(NamedTuple):
    """A cast of a whole column. `function` is CAST or TRY_CAST."""

    column: str
    type: str
    function: str = "CAST"


def output_names(sql: str, columns: list[str] | None) -> list[str] | None:
    """Name the columns that an expression makes from `columns`. Returns None if the text does not tell."""
    node = _parse(sql)
    if isinstance(node, exp.Star) and columns is not None:
        excepted = {column.name.lower() for column in node.find_all(exp.Column)}
        return [name for name in columns if name.lower() not in excepted]
    if isinstance(node, exp.Alias | exp.Column) and not node.is_star:
        return [node.alias_or_name]
    return None


def column_casts(sql: str) -> list[ColumnCast]:
    """List the casts of bare columns that an expression applies to every row, and so not those inside a CASE."""
    node = _parse(sql)
    return [
        ColumnCast(cast.this.name, cast.to.sql("spark"), "TRY_CAST" if isinstance(cast, exp.TryCast) else "CAST")
        for cast in (node.find_all(exp.Cast) if node else ())
        if isinstance(cast.this, exp.Column)
        and not cast.this.table
        and not cast.find_ancestor(exp.Case, exp.If, exp.Lambda)
    ]


@lru_cache(maxsize=4096)
def _parse(sql: str) -> Any:
    try:
        # Unlike sqlglot's Spark dialect, this one tells CAST from TRY_CAST.
        return sqlglot.parse_one(sql, read="databricks")
    except (sqlglot.errors.SqlglotError, RecursionError):
        return None
