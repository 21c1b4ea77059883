"""The rules that judge each row by itself, as SQL that is true for a row that fails."""

from __future__ import annotations

from datetime import date
from typing import Any, Literal

from adoc_highlevel._core.datafiles import Column
from adoc_highlevel._core.datafiles.columns import is_float
from adoc_highlevel.policies.files.rules import Rule

from .errors import Refused
from .numbers import Numbers, as_number
from .query import Query
from .tables import Table
from .times import Times, as_moment

ROW_RULES = ("not_null", "range", "pattern", "allowed_values")


def failure_test(query: Query, table: Table, source: str, rule: Rule) -> str:
    """Returns SQL that is true for a row that fails a rule, and false for any other.

    Args:
        query: The query that the SQL goes into.
        table: The table that the rule is about.
        source: The rows that will be tested.
        rule: A rule whose kind is in `ROW_RULES`.

    Raises:
        Refused: The rule does not fit the column.
    """
    columns = table.select(rule.columns)
    if rule.kind == "not_null":
        return f"({' OR '.join(f'{_cell(column)} IS NULL' for column in columns)})"
    (column,) = columns
    if rule.kind == "range":
        passes = f"NOT ({_out_of_range(query, table, source, column, rule)})"
    elif rule.kind == "pattern":
        passes = _matches(query, column, rule)
    else:
        passes = _is_allowed(query, table, column, rule.options["values"])
    fails = f"({_cell(column)} IS NOT NULL AND ({passes}) IS NOT TRUE)"
    # Some programs write NaN for a missing number, and Spark and Arrow for a float NaN. It passes as neither.
    return f"({fails} OR {column.spells_nan})" if column.spells_nan and rule.kind != "pattern" else fails


def _cell(column: Column) -> str:
    """The cheapest SQL that is NULL for a missing cell."""
    return column.sql if column.stored.storage == "typed" else column.text


def _out_of_range(query: Query, table: Table, source: str, column: Column, rule: Rule) -> str:
    bounds = {key: rule.options[key] for key in ("min", "max") if key in rule.options}
    moments = {key: moment for key, bound in bounds.items() if (moment := as_moment(bound))}
    if moments:
        times = Times.in_column(table, column)
        return " OR ".join(times.before(at) if key == "min" else times.after(at) for key, at in moments.items())
    numbers = Numbers.for_ordering(query, table, column)
    sides: dict[str, Literal["<", ">"]] = {"min": "<", "max": ">"}
    tests = [numbers.beyond(sides[key], bound, source) for key, bound in bounds.items()]
    if is_float(numbers.reading.type or "DOUBLE"):
        tests.append(f"isnan({numbers.reading.sql})")
    return " OR ".join(tests)


def _matches(query: Query, column: Column, rule: Rule) -> str:
    text = column.text
    if column.stored.storage == "typed":
        if column.is_float:
            raise Refused(f"{rule.name}: the file stores the column as binary floats, which have no spelling to match")
        if column.is_time:  # as Spark casts an instant to text: without its offset
            text = rf"regexp_replace({text}, '\+00$', '')"
    regex = query.bind(rule.options["regex"])
    query.all(
        f"SELECT regexp_full_match('', {regex})", reads_rows=False
    )  # a wrong pattern is an error without rows too
    return f"regexp_full_match({text}, {regex})"


def _is_allowed(query: Query, table: Table, column: Column, values: list[Any]) -> str:
    """Listed text matches a cell's text. Other listed values match any cell that spells an equal value."""
    storage = column.stored.storage
    texts = [str(value).lower() if isinstance(value, bool) else str(value) for value in values]
    listed = f"({', '.join(map(query.bind, texts))})"
    tests = [] if storage == "typed" and column.reading else [f"{column.text} IN {listed}"]

    # A Parquet file's own types have no spelling, and a config can write a date only as text.
    numbers = [as_number(value) for value in values if storage == "typed" or not isinstance(value, str)]
    moments = [as_moment(value) for value in values if storage != "text" or isinstance(value, date)]
    booleans = [
        text.lower() for text, value in zip(texts, values, strict=True) if storage != "text" or isinstance(value, bool)
    ]
    if (wanted := [each for each in numbers if each is not None]) and (reading := table.read_as(column, "number")):
        tests.append(Numbers(query, column, reading).among(wanted))
    elif storage != "typed" and column.is_number and column.reading:
        tests.append(f"{column.reading.standard} IN {listed}")
    if any(moments) and (reading := table.read_as(column, "time")):
        tests.append(Times.of(reading).among([each for each in moments if each]))
    has_booleans = column.type == "BOOLEAN" or any(isinstance(value, bool) for value in values)
    if has_booleans and (reading := table.read_as(column, "boolean")):
        tests += [f"{reading.sql} = {word}" for word in ("true", "false") if word in booleans]
    return " OR ".join(tests) or "false"
