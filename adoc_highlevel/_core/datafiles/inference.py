"""Works out how to read a column of text, from all of its cells."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import spellings
from .columns import Kind, Reading
from .names import FILE_COLUMN, DataError, literal, literals
from .source import MAX_DECIMAL_DIGITS, StoredColumn
from .spellings import CONVENTIONS, matches, number_key, standard_spelling

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

#: A number of at most this many characters survives as a DOUBLE.
SHORT_NUMBER_LENGTH = 15
_MOST_PLACES_FOR_ARITHMETIC = 9  # so that a product of four such numbers still has a DECIMAL type
_ADVICE = {"number": "numbers as 1234.5, and the file with commas", "time": "dates as 2027-01-31"}


def decimal_type_for(places: int) -> str | None:
    """Returns the type in which to compute with short numbers of that many decimal places, if there is one."""
    return f"DECIMAL({MAX_DECIMAL_DIGITS},{places})" if places <= _MOST_PLACES_FOR_ARITHMETIC else None


@dataclass(frozen=True)
class _Evidence:
    """What the cells of one file say about the two conventions for a kind of value."""

    file: int
    readable: tuple[int, int]
    ambiguous: int
    ambiguous_with_point: bool


@dataclass(frozen=True)
class Cells:
    """The distinct cells of a column, in a temporary table with the columns `file`, `cell` and `times`.

    Attributes:
        db: The connection that holds the table.
        table: The table's name.
        stored: The column.
        root: The file or folder of the column's table, for messages.
    """

    db: DuckDBPyConnection
    table: str
    stored: StoredColumn
    root: Path
    _answers: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict, init=False)

    @classmethod
    @contextmanager
    def of(cls, db: DuckDBPyConnection, source: str, stored: StoredColumn, root: Path) -> Iterator[Cells]:
        """Collects a column's cells from a source, for the length of a `with` block."""
        table = f"cells_{uuid.uuid4().hex}"
        cell = spellings.cleaned("raw") if stored.storage == "csv" else "raw"
        db.execute(
            f"CREATE TEMP TABLE {table} AS SELECT file, {cell} AS cell, cell IS DISTINCT FROM raw AS is_changed, times"
            f" FROM (SELECT {FILE_COLUMN} AS file, {stored.sql} AS raw, count(*) AS times FROM {source}"
            " WHERE raw IS NOT NULL GROUP BY ALL)"
        )
        try:
            yield cls(db, table, stored, root)
        finally:
            db.execute(f"DROP TABLE {table}")

    def missing_words(self) -> list[str]:
        """Returns the cells, such as `NA`, that would count as missing among numbers."""
        if self.stored.storage != "csv":
            return []
        return [cell for (cell,) in self._all(f"SELECT DISTINCT cell FROM cells WHERE {_IS_MISSING_WORD}")]

    def text(self, missing: Sequence[str]) -> str:
        """Returns SQL on the source for each cell's text, in which the given words are missing too."""
        [(is_changed,)] = self._all("SELECT bool_or(is_changed) FROM cells")
        text = spellings.cleaned(self.stored.sql) if is_changed else self.stored.sql
        return f"(CASE WHEN {text} NOT IN ({literals(missing)}) THEN {text} END)" if missing else text

    def usual_kind(self) -> Kind | None:
        """Returns the kind of value that at least half of the cells are, if any."""
        [(candidates,)] = self._all(f"SELECT sum(times) FROM present WHERE {matches('cell', spellings.MAYBE_NOT_TEXT)}")
        total = self._total()
        if not candidates or candidates * 2 < total:
            return None
        kinds: tuple[Kind, ...] = ("boolean", "number", "time")
        return next((kind for kind in kinds if self._readable(kind) * 2 >= total), None)

    def are_all(self, kind: Kind) -> bool:
        """Tells whether every cell is of a kind, or missing."""
        return self._readable(kind) == self._total()

    def are_most(self, kind: Kind) -> bool:
        """Tells whether more than half of the cells that are not missing are of a kind."""
        return self._readable(kind) * 2 > self._total()

    def shown_conventions(self, kind: Kind) -> dict[int, str]:
        """Returns, for each file whose cells show it, the convention that the file follows."""
        return {
            each.file: CONVENTIONS[kind][each.readable.index(max(each.readable))]
            for each in self._evidence(kind)
            if len(set(each.readable)) > 1
        }

    def read(self, kind: Kind, elsewhere: Callable[[Kind, int], str | None], usual_point: bool) -> Reading:
        """Reads the cells as one kind of value.

        Args:
            kind: What to read them as.
            elsewhere: Gives the convention that the other columns show for a file, if any.
            usual_point: Whether `1.234` has a decimal point unless something shows otherwise.

        Raises:
            DataError: A cell can be read in two ways, and nothing shows which is meant.
        """
        chosen = self._choose_conventions(kind, elsewhere, usual_point)
        in_cells, in_source = (
            self._standard(kind, chosen, "cell", "file"),
            self._standard(kind, chosen, self.text([]), FILE_COLUMN),
        )
        values = f"(SELECT cell, {in_cells} AS value, times FROM present)"
        [(good, is_standard)] = self._all(
            "SELECT coalesce(sum(times) FILTER (value IS NOT NULL), 0), bool_and(value IS NOT DISTINCT FROM cell)"
            f" FROM {values}"
        )
        if is_standard:
            in_source = self.text(self.missing_words())
        values = f"(FROM {values} WHERE value IS NOT NULL)"
        decimal_type = None
        if kind == "number":
            sql_type, decimal_type = self._number_type(values)
        else:
            sql_type = self._time_type(values) if kind == "time" else "BOOLEAN"
        nearest = sql_type or ("DOUBLE" if kind == "number" else "TIMESTAMP")
        sql = f"TRY_CAST({in_source} AS {nearest})"
        return Reading(kind, in_source, sql_type, sql, good, self._total() - good, decimal_type)

    def _choose_conventions(
        self, kind: Kind, elsewhere: Callable[[Kind, int], str | None], usual_point: bool
    ) -> dict[int, str]:
        """The convention for each file that has ambiguous cells, or else shows one."""
        chosen = self.shown_conventions(kind)
        shown = set(chosen.values())
        for each in self._evidence(kind):
            if each.file in chosen or not each.ambiguous:
                continue
            convention = elsewhere(kind, each.file) if len(shown) != 1 else next(iter(shown))
            if not convention and not shown and usual_point and each.ambiguous_with_point and kind == "number":
                convention = "decimal point"
            if not convention:
                raise DataError(
                    f"{self.root}: the values in column {self.stored.name!r} could be"
                    f" {' or '.join(CONVENTIONS[kind])}; write {_ADVICE[kind]}"
                )
            chosen[each.file] = convention
        return chosen

    def _standard(self, kind: Kind, chosen: dict[int, str], text: str, file: str) -> str:
        alternatives = self._alternatives(kind, text)
        if kind == "boolean":
            return alternatives[0]
        first, second = alternatives
        second_files = [str(number) for number, convention in chosen.items() if convention == CONVENTIONS[kind][1]]
        if len(second_files) in (0, len(chosen)):
            return second if second_files else first
        return f"(CASE WHEN {file} IN ({', '.join(second_files)}) THEN {second} ELSE {first} END)"

    def _alternatives(self, kind: Kind, text: str) -> list[str]:
        """SQL for a cell's standard spelling under each convention."""
        if kind == "boolean":
            return [f"(CASE WHEN {matches(text, spellings.BOOLEAN)} THEN lower({text}) END)"]
        alternatives = [standard_spelling(text, convention) for convention in CONVENTIONS[kind]]
        if kind == "number" and self.stored.storage == "untyped":  # a part file's floats may be NaN
            return [f"(CASE WHEN {text} IN ('nan', '-nan') THEN 'nan' ELSE {sql} END)" for sql in alternatives]
        return alternatives

    def _readable(self, kind: Kind) -> int:
        """How many cells are of a kind, if each file keeps to one convention."""
        return sum(max(each.readable) for each in self._evidence(kind))

    def _evidence(self, kind: Kind) -> list[_Evidence]:
        alternatives = self._alternatives(kind, "cell")
        first, second = alternatives[0], alternatives[-1]
        rows = self._all(
            "SELECT file, sum(times * (a IS NOT NULL)::INT), sum(times * (b IS NOT NULL)::INT),"
            " count(*) FILTER (a <> b), bool_or(a <> b AND NOT contains(cell, ','))"
            f" FROM (SELECT *, {first} AS a, {second} AS b FROM present) GROUP BY file"
        )
        return [_Evidence(file, (a, b), ambiguous, bool(point)) for file, a, b, ambiguous, point in rows]

    def _number_type(self, values: str) -> tuple[str | None, str | None]:
        """The simplest type that loses no digit, and the type to compute in."""
        is_short = f"strlen(value) <= {SHORT_NUMBER_LENGTH} AND {matches('value', '[-+.0-9]+')}"
        as_double = "TRY_CAST(value AS DOUBLE)::VARCHAR"
        survives = f"CASE WHEN {is_short} OR {as_double} = value THEN true ELSE {_same_number(as_double)} END"
        [(are_whole, fit_bigint, fit_double, are_short, places)] = self._all(
            f"SELECT bool_and({matches('value', '-?[0-9]+')}), bool_and(TRY_CAST(value AS BIGINT) IS NOT NULL),"
            f" bool_and({survives}), bool_and({is_short}), max({_PLACES}) FROM {values}"
        )
        if are_whole is None or (are_whole and fit_bigint):
            return "BIGINT", None
        if fit_double and not are_whole:
            return "DOUBLE", decimal_type_for(places) if are_short else None
        decimal = f"DECIMAL({MAX_DECIMAL_DIGITS},{min(max(places, 0), MAX_DECIMAL_DIGITS)})"
        [(fit,)] = self._all(f"SELECT bool_and({_same_number(f'TRY_CAST(value AS {decimal})::VARCHAR')}) FROM {values}")
        if are_whole:  # such long numbers are mostly ids, so the column stays text
            return None, decimal if fit else None
        return decimal if fit else None, None

    def _time_type(self, values: str) -> str | None:
        """The simplest type that loses neither a digit nor an offset."""
        zoned = spellings.has_offset("value")
        [(have_clock, all_zoned, any_zoned, places, fit_nanoseconds)] = self._all(
            f"SELECT bool_or(contains(value, ':')), bool_and({zoned}), bool_or({zoned}),"
            r" max(strlen(rtrim(regexp_extract(value, '\.(\d+)', 1), '0'))),"
            f" bool_and(TRY_CAST(value AS TIMESTAMP_NS) IS NOT NULL) FROM {values}"
        )
        if not have_clock:
            return "DATE"
        if any_zoned and not all_zoned:
            return None
        if places <= 6:
            return "TIMESTAMP WITH TIME ZONE" if all_zoned else "TIMESTAMP"
        if places <= 9 and fit_nanoseconds:
            return "TIMESTAMPTZ_NS" if all_zoned else "TIMESTAMP_NS"
        return None

    def _total(self) -> int:
        return int(self._all("SELECT coalesce(sum(times), 0) FROM present")[0][0])

    def _all(self, sql: str) -> list[tuple[Any, ...]]:
        """Runs SQL on `cells`, or on `present`, which leaves out every spelling of a missing value."""
        is_missing = _IS_MISSING_WORD if self.stored.storage == "csv" else "false"
        views = (
            f"cells AS (FROM {self.table}), present AS (FROM {self.table} WHERE cell IS NOT NULL AND NOT {is_missing})"
        )
        if sql not in self._answers:
            self._answers[sql] = self.db.execute(f"WITH {views} {sql}").fetchall()
        return self._answers[sql]


_IS_MISSING_WORD = spellings.is_missing_word("cell")
_PLACES = (
    rf"strlen(regexp_extract(value, '\.(\d+)', 1)) - coalesce(TRY_CAST(regexp_extract(value, {literal('[eE](.+)')}, 1)"
    " AS INTEGER), 0)"
)


def _same_number(text: str) -> str:
    return f"{number_key(text)} IS NOT DISTINCT FROM {number_key('value')}"
