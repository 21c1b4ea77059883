"""Exact comparisons between a column of numbers and a number from a rule or a marker.

DuckDB would convert both to a common type, which can round either. Here the given number is replaced by the nearest
one of the column's own type, and Python decides on which side of it that lies.
"""

from __future__ import annotations

import re
import struct
from collections.abc import Sequence
from dataclasses import replace
from decimal import Context, Decimal
from typing import Literal

from adoc_highlevel._core.datafiles import Column, Reading, literal
from adoc_highlevel._core.datafiles.columns import is_float
from adoc_highlevel._core.datafiles.source import digits_and_scale
from adoc_highlevel._core.datafiles.spellings import ANY_STANDARD_NUMBER, matches, number_key

from .errors import Refused
from .query import Query
from .tables import Table

Number = int | float | Decimal

_INTEGER_BITS = {"TINYINT": 8, "SMALLINT": 16, "INTEGER": 32, "BIGINT": 64, "HUGEINT": 128}
_LARGEST_FLOAT = Decimal("3.4028234e38")
_EXACT = Context(prec=100)


def as_number(value: object) -> Number | None:
    """Returns a number, or the number that text spells in the standard way, or else None."""
    if isinstance(value, str):
        return Decimal(value) if re.fullmatch(ANY_STANDARD_NUMBER, value, re.ASCII) else None
    return value if isinstance(value, int | float | Decimal) and not isinstance(value, bool) else None


class Numbers:
    """A column's cells as numbers. Each test is NULL for a cell that is missing or is no number.

    Args:
        query: The query that the tests go into.
        column: The column.
        reading: Its cells as numbers.
    """

    def __init__(self, query: Query, column: Column, reading: Reading) -> None:
        self._query, self._column, self.reading = query, column, reading

    @classmethod
    def for_ordering(cls, query: Query, table: Table, column: Column) -> Numbers:
        """Reads a column for a range or a marker, where codes such as `007` and `+49` count as numbers too.

        Raises:
            Refused: The files give the column a type that is neither a number nor text.
        """
        reading = table.read_as(column, "number")
        if reading is None:
            raise Refused(f"{table.path.name}: the column {column.name!r} holds {column.type}, not numbers")
        if reading.bad_cells:
            code = f"CASE WHEN {matches(column.text, ANY_STANDARD_NUMBER)} THEN {column.text} END"
            standard = f"coalesce({reading.standard}, {code})"
            reading = replace(reading, standard=standard, type=None, sql=f"TRY_CAST({standard} AS DOUBLE)")
        return cls(query, column, reading)

    def beyond(self, side: Literal["<", ">"], bound: Number, source: str) -> str:
        """Returns SQL that tests whether a cell is less, or greater, than a bound. `source` holds the rows to test."""
        nearest_sql, nearest = self._nearest(bound)

        def is_beyond(value: Decimal) -> bool:
            return value < _decimal(bound) if side == "<" else value > _decimal(bound)

        value = self.reading.sql
        if self.reading.type:
            return f"({value} {side}{'=' if is_beyond(nearest) else ''} {nearest_sql})"
        # No type holds these cells. As DOUBLE they keep their order, except those that round to the bound itself.
        ties = self._query.all(f"SELECT DISTINCT {self.reading.standard} FROM {source} WHERE {value} = {nearest_sql}")
        beyond = self._query.bind([text for (text,) in ties if is_beyond(Decimal(text))])
        return f"({value} {side} {nearest_sql} OR list_contains({beyond}::VARCHAR[], {self.reading.standard}))"

    def among(self, values: Sequence[Number]) -> str:
        """Returns SQL that tests whether a cell equals one of the values."""
        finite = [value for value in values if _decimal(value).is_finite()]
        if not self.reading.type:
            keys = f"SELECT {number_key('v')} FROM unnest({self._query.bind(list(map(str, values)))}::VARCHAR[]) t(v)"
            return f"({number_key(self.reading.standard)} IN ({keys}))"
        candidates = [(self._nearest(value), _decimal(value)) for value in finite]
        equal = [sql for (sql, nearest), value in candidates if nearest == value]
        if is_float(self.reading.type):
            equal += [f"'{float(value)}'::{self.reading.type}" for value in values if not _decimal(value).is_finite()]
        return f"({self.reading.sql} IN ({', '.join(equal)}))" if equal else "false"

    def _nearest(self, number: Number) -> tuple[str, Decimal]:
        """The value of the column's type that is nearest to a number: its SQL, and the number that it stands for."""
        sql_type, wanted = self.reading.type or "DOUBLE", _decimal(number)
        if size := digits_and_scale(sql_type):
            lowest, highest = _limits(sql_type, *size)
            nearest = min(max(wanted, lowest), highest).quantize(Decimal(1).scaleb(-size[1]), context=_EXACT)
            return f"{literal(format(nearest, 'f'))}::{sql_type}", nearest
        binary = float(wanted)
        if sql_type == "FLOAT":
            binary = _as_float32(float(min(max(wanted, -_LARGEST_FLOAT), _LARGEST_FLOAT)))
        sql = f"'{binary!r}'::DOUBLE::{sql_type}"
        if isinstance(number, int) and self._column.stored.storage == "typed":  # large floats print with digits cut off
            return sql, Decimal(binary)
        return sql, _shortest_float32(binary) if sql_type == "FLOAT" else _decimal(binary)


def _decimal(number: Number) -> Decimal:
    """A float stands for the shortest decimal number that it prints as, which is what its author wrote."""
    return Decimal(repr(number) if isinstance(number, float) else number)


def _limits(sql_type: str, digits: int, scale: int) -> tuple[Decimal, Decimal]:
    if bits := _INTEGER_BITS.get(sql_type):
        return Decimal(-(2 ** (bits - 1))), Decimal(2 ** (bits - 1) - 1)
    if bits := _INTEGER_BITS.get(sql_type.removeprefix("U")):
        return Decimal(0), Decimal(2**bits - 1)
    nines = f"{'9' * digits}.{'9' * scale}"
    return Decimal(f"-{nines}"), Decimal(nines)


def _as_float32(number: float) -> float:
    return float(struct.unpack("f", struct.pack("f", number))[0])


def _shortest_float32(number: float) -> Decimal:
    spellings = (Decimal(f"{number:.{digits}g}") for digits in range(1, 10))
    same = (each for each in spellings if abs(each) <= _LARGEST_FLOAT and _as_float32(float(each)) == number)
    return next(same, Decimal(number))
