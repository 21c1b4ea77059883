"""The SQL that users write in filters and `sql` rules, in which columns go by their names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from adoc_highlevel._core.datafiles import Column, Reading, quote
from adoc_highlevel.policies.files.variables import VARIABLE

from .errors import Refused
from .query import Query, Variables
from .tables import Table
from .times import Times

_TOKEN = re.compile(r"""'[^']*'|--[^\n]*|/\*.*?\*/|("(?:[^"]|"")*"|\$?\w+|<>|[<>]=?|\S)""", re.DOTALL)
_ORDERINGS = ("<", "<=", ">", ">=", "between")


@dataclass(frozen=True)
class Condition:
    """A condition that is ready to run.

    Attributes:
        sql: The condition, with its variables filled in.
        values: For each column that it names, SQL for the value on the table's source.
        bad_cells: For each column of text that it takes for numbers or times, SQL that finds the cells that are not.
    """

    sql: str
    values: dict[str, str]
    bad_cells: dict[str, str]

    def with_names(self, source: str) -> str:
        """Returns SQL to put after FROM: the source, with the named columns added."""
        return f"(SELECT *{''.join(f', {sql} AS {quote(name)}' for name, sql in self.values.items())} FROM {source})"

    def select(self, source: str, extra: str = "", where: str = "true") -> str:
        """Returns SQL to put after FROM: the source and one more value, where both arguments may use the names."""
        hidden = f" EXCLUDE ({', '.join(map(quote, self.values))})" if self.values else ""
        return f"(SELECT *{hidden}{extra and ', '}{extra} FROM {self.with_names(source)} WHERE {where})"


def columns_in(sql: str, table: Table, variables: Variables) -> list[str]:
    """Returns the names of the table's columns that SQL may refer to."""
    words = set(_words(sql, table, variables))
    return [name for name in table.names if name.lower() in words or "columns" in words]


def filtered(query: Query, table: Table, source: str, sql: str, variables: Variables) -> str:
    """Returns SQL to put after FROM, for the rows of a source that meet a condition.

    Raises:
        Refused: The SQL is wrong, or a bad cell leaves it open whether a row meets it.
    """
    condition = _prepare(query, table, sql, variables)
    for name, is_bad in condition.bad_cells.items():
        if count := query.one(f"SELECT count(*) FROM {source} WHERE {is_bad}")[0]:
            raise Refused(f"{table.path.name}: the filter cannot place {count} rows, whose {name!r} is of another kind")
    return condition.select(source, where=condition.sql)


def with_failure_flag(query: Query, table: Table, source: str, sql: str, variables: Variables, flag: str) -> str:
    """Returns a source with one more column, `flag`, which is true for the rows that do not meet a condition.

    Raises:
        Refused: The SQL is wrong.
    """
    condition = _prepare(query, table, sql, variables)
    test = condition.sql
    reads_text = any(column.type == "VARCHAR" for column in table.select(condition.values))
    if reads_text and not _binding_error(query, table, condition, f"TRY({test})"):
        test = f"TRY({test})"  # a cell that the condition cannot convert fails its own row
    fails = " OR ".join([f"({test} IS NOT TRUE)", *condition.bad_cells.values()])
    return condition.select(source, extra=f"{fails} AS {flag}")


def _prepare(query: Query, table: Table, sql: str, variables: Variables) -> Condition:
    if re.match(r"\s*(select|where)\s", sql, re.IGNORECASE):
        raise Refused(f"{sql!r} must be only a condition that good rows meet, such as amount > 0")
    parameters: dict[str, str] = {}

    def fill(found: re.Match[str]) -> str:
        name = found[1]
        if not name:
            return found[0]
        if name in variables.columns:
            return quote(table.name_of(variables.columns[name]))
        if name not in variables.values:
            raise Refused(f"no value for the variable {name!r} in {sql!r}")
        parameter = query.bind(variables.values[name])
        parameters[parameter[1:]] = name
        return parameter

    filled, errors = f"({VARIABLE.sub(fill, sql)}\n)", []
    for values, bad_cells in _ways_to_read(table, sql, variables):
        condition = Condition(filled, values, bad_cells)
        try:
            described = _describe(query, table, condition, filled)
        except Refused as error:
            errors.append(error)
            continue
        if len(described) != 1:
            raise Refused(f"{sql!r} must be one condition")
        for parameter in parameters:
            _keep_fraction(query, table, condition, parameter)
        return condition
    raise errors[0]


def _ways_to_read(table: Table, sql: str, variables: Variables) -> Iterator[tuple[dict[str, str], dict[str, str]]]:
    """The values to give the named columns, best first, each with the tests for its bad cells.

    One bad cell makes a CSV column text, but `amount > 0` should still compare the other cells as numbers.
    And `zip LIKE '1%'` should work on a column that was only taken for numbers.
    """
    columns = table.select(columns_in(sql, table, variables))
    words = list(_words(sql, table, variables))
    neighbours = [*pairwise(words), *pairwise(reversed(words))]
    ordered = {word for word, other in neighbours if other in _ORDERINGS}
    untyped = [column for column in columns if column.stored.storage in ("csv", "untyped")]
    yield _read(table, columns, as_values=[column for column in untyped if column.name.lower() in ordered])
    yield _read(table, columns, as_values=columns)
    for column in untyped:
        yield _read(table, columns, as_text=[column])
    yield _read(table, columns, as_text=untyped)


def _read(
    table: Table, columns: Sequence[Column], as_values: Sequence[Column] = (), as_text: Sequence[Column] = ()
) -> tuple[dict[str, str], dict[str, str]]:
    values, bad_cells = {}, {}
    for column in columns:
        reading = column.reading
        if column.ambiguity or (not reading and column in as_values):
            reading = table.read_as(column, table.usual_kind(column) or "number")
        if column in as_text or (reading and reading.bad_cells > reading.good_cells):
            values[column.name] = column.text
        elif reading is None:
            values[column.name] = column.sql
        else:
            value = values[column.name] = _value(table, column, reading)
            if reading.bad_cells:
                bad_cells[column.name] = f"({column.text} IS NOT NULL AND {value} IS NULL)"
    return values, bad_cells


def _value(table: Table, column: Column, reading: Reading) -> str:
    if not reading.good_cells:  # a column without any value fits any condition
        return "NULL"
    if reading.type or reading.decimal_type:
        return reading.arithmetic_sql
    if reading.kind == "time":
        return Times.of(reading).timestamp
    raise Refused(
        f"{table.path.name}: the numbers in column {column.name!r} have more digits than SQL can compute with"
    )


def _keep_fraction(query: Query, table: Table, condition: Condition, parameter: str) -> None:
    """Makes a variable a number where the condition needs one, as the plan for a word in its place shows.

    Variables arrive as text, and DuckDB would round `'1.5'` to compare it with whole numbers.
    """
    value = query.parameters[parameter]
    if not (isinstance(value, str) and re.fullmatch(r"-?\d+\.\d+", value, re.ASCII)):
        return
    query.parameters[parameter] = "not a number"
    plan = f"EXPLAIN SELECT {condition.sql} FROM {condition.with_names(table.source)}"
    try:
        needs_number = "'not a number' AS " in query.all(plan, reads_rows=False)[0][1]
    except Refused:
        needs_number = True
    query.parameters[parameter] = Decimal(value) if needs_number else value


def _words(sql: str, table: Table, variables: Variables) -> Iterator[str]:
    """The names, keywords and operators in SQL, in lower case."""
    for token in filter(None, _TOKEN.findall(sql)):
        if token.startswith('"'):
            yield token[1:-1].replace('""', '"').lower()
        elif token.startswith("$") and token[1:] in variables.columns:
            yield table.name_of(variables.columns[token[1:]]).lower()
        else:
            yield token.lower()


def _describe(query: Query, table: Table, condition: Condition, test: str) -> Sequence[object]:
    """After WHERE, DuckDB refuses what is not about one row, such as sum(), which would upset the counts."""
    source = condition.with_names(table.source)
    return query.all(f"DESCRIBE SELECT {test} FROM {source} WHERE {test}", reads_rows=False)


def _binding_error(query: Query, table: Table, condition: Condition, test: str) -> Refused | None:
    try:
        _describe(query, table, condition, test)
    except Refused as error:
        return error
    return None
