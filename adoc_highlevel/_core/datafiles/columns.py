"""Loads CSV rows as text, then gives each column the type that every one of its values has.

DuckDB's own sniffer looks at a sample and guesses where a file is ambiguous, so it is not used.
"""

from __future__ import annotations

import csv
import glob
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from .layout import CsvFile
from .names import FILE_COLUMN, DataError, fold, literal, quote

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_CLEAN_DIALECT = (
    r"""header = false, auto_detect = false, delim = ',', quote = '"', escape = '"', new_line = '\n',"""
    " parallel = false, hive_partitioning = false"
)
_NULL = ["", "NULL", "\\N", "#N/A"]
_NULL_UNLESS_TEXT = ["na", "n/a", "nan", "null", "none", "-"]

_INTEGER = r"-?(0|[1-9]\d*)"
_GROUPING = r"\x{a0}\x{202f}\x{2019}'"
_ISO_DAY = r"\d{4}[-/.]\d\d?[-/.]\d\d?"
_ISO_TIME = r"[T ]\d\d?:\d\d(:\d\d(\.\d+)?)?"
_OFFSET = r" ?(Z|UTC|[+-]\d\d(:?\d\d)?)"
_SPELT = r"(?i)(\d\d?[-/]\d\d?[-/]\d\d|\d\d?\.\d\d?\.\d{4}|\d\d?[ -][a-z]{3,9}[ -]\d\d|[a-z]{3,9} \d\d?,? \d{4}).*"
_TIMES = ["", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p"]
_CLEAR_DAYS = ["%d.%m.%Y", "%d-%b-%y", "%d-%b-%Y", "%d %b %y", "%d %b %Y", "%d %B %Y", "%d-%B-%Y"]
_CLEAR_DAYS += ["%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y"]
_DAY_FIRST = ["%d/%m/%y", "%d/%m/%Y", "%d-%m-%y", "%d-%m-%Y"]
_MONTH_FIRST = ["%m/%d/%y", "%m/%d/%Y", "%m-%d-%y", "%m-%d-%Y"]

# Where a value can be read in two ways, the other columns may show which one the file uses.
_RIVALS = {
    "decimal point": "decimal comma",
    "decimal comma": "decimal point",
    "day first": "month first",
    "month first": "day first",
}


def load_csv(db: DuckDBPyConnection, root: Path, files: list[Path], table: str) -> None:
    text = f"{table}_text"
    with tempfile.TemporaryDirectory() as folder:
        clean = Path(folder, "clean.csv")
        names, separator = _write_clean(root, files, clean)
        types = dict.fromkeys((f"c{index}" for index in range(len(names) + 1)), "VARCHAR")
        db.execute(
            f"CREATE TEMP TABLE {text} AS FROM read_csv($path, columns = {types}, nullstr = $nulls, {_CLEAN_DIALECT})",
            {"path": glob.escape(str(clean)), "nulls": _NULL},
        )
    try:
        columns = [_Column(db, text, f"c{index}", name) for index, name in enumerate(names)]
        _refuse_second_header(root, columns)
        paths = ", ".join(literal(str(file)) for file in files)
        select = [*_typed(root, columns, separator), f"[{paths}][c{len(names)}::INTEGER] AS {FILE_COLUMN}"]
        # DuckDB's time to plan one long list of expressions grows faster than the list, so it gets short ones.
        parts = [f"(SELECT {', '.join(select[at : at + 25])} FROM {text})" for at in range(0, len(select), 25)]
        db.execute(f"CREATE TABLE {table} AS FROM {' POSITIONAL JOIN '.join(parts)}")
    finally:
        db.execute(f"DROP TABLE {text}")


def _refuse_second_header(root: Path, columns: list[_Column]) -> None:
    """A first row without a digit, above numbers or dates, holds units or the rest of the names."""
    db, table = columns[0].db, columns[0].table
    top = db.execute(f"FROM {table} LIMIT 2").fetchall()
    if len(top) < 2 or re.search(r"\d", "".join(filter(None, top[0][:-1]))):
        return
    for column in columns:
        word = column.example(f"rowid = (SELECT min(rowid) FROM {table}) AND {column.value} IS NOT NULL")
        below = replace(column, table=f"(FROM {table} OFFSET 1)")
        if word and below.readings() and not column.readings():
            raise DataError(f"{root}: {word!r} under {column.name!r} looks like a second header row; remove that row")


def _typed(root: Path, columns: list[_Column], separator: str) -> Iterator[str]:
    readings = [column.readings() for column in columns]
    habits = {next(iter(found)) for found in readings if len(found) == 1}
    # NA may be a country, unless this file also writes it for a missing number, as R does.
    missing = {c.example(f"{c.value} IS NULL AND {c.text} <> '-'") for c, r in zip(columns, readings, strict=True) if r}
    nulls = ", ".join(["''", *map(literal, filter(None, missing))])
    for number, (column, found) in enumerate(zip(columns, readings, strict=True), 1):
        if not column.name and not column.example(f"{column.text} IS NOT NULL"):
            continue
        if not column.name and number > 1:  # pandas and R leave only the first one, the index, without a name
            raise DataError(f"{root}: column {number} has values but no name; the header must be one full row")
        as_text = f"CASE WHEN {column.text} NOT IN ({nulls}) THEN {column.text} END"
        sql = column.choose(found, habits, root, separator) if found else as_text
        yield f"{sql} AS {quote(column.name or 'column1')}"


def _write_clean(root: Path, files: list[Path], target: Path) -> tuple[list[str], str]:
    """Joins the files into one plain CSV, each row ending in its file's number. Returns the names and separator."""
    names: list[str] = []
    with target.open("w", encoding="utf-8", newline="") as out:
        writer = csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n")
        for number, path in enumerate(files, 1):
            file = CsvFile(path)
            folders = (part.split("=", 1) for part in path.relative_to(root).parent.parts if "=" in part)
            partition = {key: unquote(value) for key, value in folders if fold(key) not in map(fold, file.header)}
            own = [*file.header, *partition]
            names = names or own
            wanted, positions = _positions(files[0], names), _positions(path, own)
            if wanted.keys() != positions.keys():
                raise DataError(f"{path}: its columns {own} differ from {names} in {files[0].name}")
            order = [*(positions[key] for key in wanted), len(own)]
            tail = [value.replace("__HIVE_DEFAULT_PARTITION__", "") for value in partition.values()] + [str(number)]
            rows = (cells + tail for cells in file.rows())
            writer.writerows(rows if order == sorted(order) else ([row[index] for index in order] for row in rows))
    return names, file.separator


def _positions(path: Path, names: list[str]) -> dict[str, int]:
    positions: dict[str, int] = {}
    for index, name in enumerate(names):
        if "\0" in name:
            raise DataError(f"{path}: not UTF-8 text; save it as CSV in UTF-8")
        if positions.setdefault(fold(name) or f"column{index + 1}", index) != index:
            raise DataError(f"{path}: the header has the column {name!r} twice")
    return positions


@dataclass
class _Column:
    db: DuckDBPyConnection
    table: str
    text: str
    name: str

    @property
    def value(self) -> str:
        """The text, with the spellings of "missing" that count in a column of numbers or dates."""
        return f"(CASE WHEN NOT list_contains({_NULL_UNLESS_TEXT}, lower({self.text})) THEN {self.text} END)"

    def example(self, condition: str) -> str | None:
        row = self.db.execute(f"SELECT {self.text} FROM {self.table} WHERE {condition} LIMIT 1").fetchone()
        return row[0] if row else None

    def readings(self) -> dict[str, str]:
        """Each way to read all the values, as SQL. With none the column is text; two are rivals."""
        value = self.value
        if not self.example(f"{value} IS NOT NULL"):
            return {}
        if self._all_match("(?i)true|false"):
            return {"boolean": f"{value}::BOOLEAN"}
        if self._all_match(_INTEGER):
            return self._complete({"integer": f"TRY_CAST({value} AS BIGINT)"})
        numbers = {}
        if self.example(rf"regexp_matches({value}, '^[(\x{{2212}}]|\d-$')"):  # as accountants write a minus
            value = rf"regexp_replace({value}, '^\x{{2212}}(.*)|^\((.*\d[.,]\d+)\)$|^(.*\d[.,]\d+)-$', '-\1\2\3')"
        for habit, point, group in (("decimal point", ".", ","), ("decimal comma", ",", ".")):
            if self._all_match(_number(point, group), value):
                digits = f"regexp_replace({value}, {literal(f'[{group} {_GROUPING}]')}, '', 'g')"
                kind = "DOUBLE" if self.example(f"regexp_matches({value}, '[{point}eEfF]')") else "BIGINT"
                numbers[habit] = f"TRY_CAST(replace({digits}, '{point}', '.') AS {kind})"
        return self._complete(numbers or self._times())

    def choose(self, readings: dict[str, str], habits: set[str], root: Path, separator: str) -> str:
        if len(readings) == 1:
            return next(iter(readings.values()))
        (habit, one), (rival, other) = readings.items()
        unclear = self.example(f"{one} <> {other}")
        if unclear is None:
            return one
        shown = [each for each in readings if each in habits and _RIVALS[each] not in habits]
        if shown:
            return readings[shown[0]]
        if "." in unclear and habit == "decimal point" and separator != ";":
            return one
        fix = "dates as 2027-01-31" if habit == "day first" else "numbers as 1234.5, and the file with commas"
        raise DataError(f"{root}: {unclear!r} in column {self.name!r} could be {habit} or {rival}; write {fix}")

    def _times(self) -> dict[str, str]:
        iso = rf"regexp_replace({self.value}, '^(\d+)[/.](\d+)[/.]', '\1-\2-')"
        if self._all_match(_ISO_DAY):
            return {"date": f"TRY_CAST({iso} AS DATE)"}
        if self._all_match(f"{_ISO_DAY}({_ISO_TIME})?"):
            return {"time": f"TRY_CAST({iso} AS TIMESTAMP)"}
        if self._all_match(_ISO_DAY + _ISO_TIME + _OFFSET):
            seconds = rf"regexp_replace({iso}, '([T ]\d\d?:\d\d)( ?[ZU+-])', '\1:00\2')"
            return {"instant": rf"TRY_CAST(regexp_replace({seconds}, ' ([Z+-])', '\1') AS TIMESTAMPTZ)"}
        if not self._all_match(f"{_SPELT}|{_ISO_DAY}({_ISO_TIME})?"):
            return {}
        kind = "TIMESTAMP" if self.example(f"contains({self.value}, ':')") else "DATE"
        readings = {}
        for habit, days in (("day first", _DAY_FIRST), ("month first", _MONTH_FIRST)):
            formats = [day + time for time, day in product(_TIMES, days + _CLEAR_DAYS)]
            readings[habit] = (
                f"(CASE WHEN regexp_matches({self.value}, '^{_ISO_DAY}') THEN TRY_CAST({iso} AS TIMESTAMP)"
                f" ELSE try_strptime({self.value}, {formats}) END)::{kind}"
            )
        return readings

    def _all_match(self, pattern: str, value: str = "") -> bool:
        return not self.example(f"NOT regexp_full_match({value or self.value}, {literal(pattern)})")

    def _complete(self, readings: dict[str, str]) -> dict[str, str]:
        """The readings that lose no value."""
        return {
            habit: sql
            for habit, sql in readings.items()
            if not self.example(f"{self.value} IS NOT NULL AND {sql} IS NULL")
        }


def _number(point: str, group: str) -> str:
    """A number's pattern. Leading zeros, `+49...`, `12E3` and `555 123 456` are left to be codes."""
    whole = rf"(0|[1-9]\d*|[1-9]\d{{0,2}}([{group}{_GROUPING}]\d{{3}})+)"
    spaced = r"[1-9]\d{0,2}( \d{3})+"
    return rf"-?{whole}([eE][+-]\d+)?|[+-]?({whole}|{spaced})?[{point}]\d+([eE][+-]?\d+)?|-?[Ii]nf(inity)?"
