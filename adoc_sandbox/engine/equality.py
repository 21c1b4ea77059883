"""Keys that are the same for two cells exactly if the cells hold equal values."""

from __future__ import annotations

from adoc_highlevel._core.datafiles import Column, Kind, Reading
from adoc_highlevel._core.datafiles.columns import is_float
from adoc_highlevel._core.datafiles.source import digits_and_scale, lossless_type
from adoc_highlevel._core.datafiles.spellings import cleaned, is_missing_word, number_key

from .errors import Refused
from .query import Query
from .tables import Table
from .times import Times

_Side = tuple[Table, Column]


def key_within(table: Table, column: Column) -> str:
    """Returns SQL for a key by which to compare the cells of one column with each other."""
    if column.type != "VARCHAR" or column.stored.storage == "text":
        return column.sql
    kind = table.usual_kind(column)
    return _text_key(column, table.read_as(column, kind)) if kind else column.sql


def keys_across(query: Query, left: _Side, right: _Side) -> list[str]:
    """Returns SQL for a key on each side, by which to compare the cells of two columns, however each is stored.

    Raises:
        Refused: The two columns have different nested types.
    """
    keys = _keys(query, left, right)
    for index, ((_, column), (other_table, other)) in enumerate([(left, right), (right, left)]):
        if column.spells_nan and other.is_float and other.stored.storage == "typed":
            has_nan = query.all(f"SELECT 1 FROM {other_table.source} WHERE isnan({other.sql}) LIMIT 1")
            keys[index] = f"CASE WHEN {column.spells_nan} THEN 'nan' ELSE {keys[index]} END" if has_nan else keys[index]
    return keys


def _keys(query: Query, left: _Side, right: _Side) -> list[str]:
    sides = (left, right)
    columns = [column for _, column in sides]
    types = [column.type for column in columns]
    if all(column.stored.storage == "text" for column in columns):
        return [column.sql for column in columns]
    if "VARCHAR" not in types:
        both_binary = all(column.is_float and column.stored.storage == "typed" for column in columns)
        if common := lossless_type(types) or ("DOUBLE" if both_binary else None):
            return [f"{column.sql}::{common}" for column in columns]
        if all(column.reading is None for column in columns):
            raise Refused(f"the column {columns[0].name!r} cannot be compared, as it holds {' and '.join(types)}")
    kinds: list[Kind] = [kind for table, column in sides if (kind := table.usual_kind(column))]
    if not kinds:
        return _texts(query, left, right)
    readings = [table.read_as(column, kinds[0]) for table, column in sides]
    against_exact = any(map(digits_and_scale, types))
    return [_text_key(column, reading, against_exact) for column, reading in zip(columns, readings, strict=True)]


def _text_key(column: Column, reading: Reading | None, against_exact: bool = False) -> str:
    """A cell's value in one spelling or, if the cell is not of the reading's kind, its text."""
    text = f"'text ' || {column.text}"
    if reading is None:
        return text
    value = reading.standard
    if reading.kind == "time":
        value = Times.of(reading).key
    elif reading.kind == "boolean":  # PostgreSQL exports t and f, which by themselves could as well be codes.
        value = f"coalesce({value}, CASE {column.text} WHEN 't' THEN 'true' WHEN 'f' THEN 'false' END)"
    elif reading.kind == "number":
        if against_exact and column.stored.storage == "typed" and is_float(reading.type):
            # A large float prints with its last digits cut off, and would then equal the wrong whole number.
            whole = f"TRY_CAST({reading.sql} AS HUGEINT)::VARCHAR"
            value = f"coalesce(CASE WHEN {reading.sql} = trunc({reading.sql}) THEN {whole} END, {value})"
        value = number_key(value)
    return f"coalesce({value}, {text})"


def _texts(query: Query, left: _Side, right: _Side) -> list[str]:
    """A CSV cell's text is compared as it stands if the other side shows that its spaces and `NULL`s are data."""
    for (table, column), (_, other) in ((left, right), (right, left)):
        if column.stored.storage == "text" and other.stored.storage == "csv":
            text = f"nullif({column.sql}, '')"  # CSV has one spelling for an empty text and a missing one
            differs = f"{cleaned(text)} IS DISTINCT FROM {text} OR {is_missing_word(text)}"
            as_it_stands = query.all(f"SELECT 1 FROM {table.source} WHERE {differs} LIMIT 1")
            keys = [text, other.stored.sql if as_it_stands else other.text]
            return keys if column is left[1] else keys[::-1]
    return [left[1].text, right[1].text]
