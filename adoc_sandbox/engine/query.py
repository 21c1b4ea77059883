"""Building and running SQL. A value from outside is always a bound parameter, never part of the text."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from adoc_highlevel._core.datafiles import first_line, without_values
from adoc_highlevel.policies.files.variables import VARIABLE, variables_in

from .errors import Refused
from .tables import Table

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


@dataclass(frozen=True)
class Rows:
    """Some of a table's rows.

    Attributes:
        table: The table.
        where: An SQL condition on the table's source.
        parameters: The values of the condition's parameters.
        position: For an incremental marker, where the next run starts.
    """

    table: Table
    where: str = "true"
    parameters: Mapping[str, object] = field(default_factory=dict)
    position: object = None


@dataclass(frozen=True)
class Variables:
    """What each `$name` in a filter or an `sql` rule stands for.

    Attributes:
        values: The variables that stand for a value.
        columns: The variables that stand for a column, with its name.
    """

    values: Mapping[str, object] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)


class Query:
    """Collects parameters while SQL is put together, then runs it.

    Args:
        db: The connection to run it on.
        table: The table that error messages name.
    """

    def __init__(self, db: DuckDBPyConnection, table: Table) -> None:
        self.db = db
        self.table = table
        self.parameters: dict[str, object] = {}

    def bind(self, value: object) -> str:
        """Returns the SQL that stands for a value."""
        if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
            raise Refused(f"{value!r} is not valid Unicode text")
        name = f"p{len(self.parameters)}"
        self.parameters[name] = value
        return f"${name}"

    def include(self, rows: Rows) -> str:
        """Returns SQL to put after FROM for these rows, with their parameters bound here."""
        where = VARIABLE.sub(lambda found: self.bind(rows.parameters[found[1]]) if found[1] else found[0], rows.where)
        return f"(FROM {rows.table.source} WHERE {where})"

    def all(self, sql: str, *, reads_rows: bool = True) -> list[tuple[Any, ...]]:
        """Runs SQL and returns its rows.

        Args:
            sql: The statement.
            reads_rows: False if the statement reads no data, so that DuckDB's whole message is safe to show.

        Raises:
            Refused: DuckDB reported an error.
        """
        import duckdb

        used = {name: self.parameters[name] for name in variables_in(sql) & self.parameters.keys()}
        try:
            return self.db.execute(sql, used).fetchall()
        except duckdb.Error as error:
            cause = without_values(error) if reads_rows else first_line(error)
            raise Refused(f"{self.table.path.name}: {cause}") from None

    def one(self, sql: str) -> tuple[Any, ...]:
        """Runs SQL that gives one row, and returns it."""
        return self.all(sql)[0]
