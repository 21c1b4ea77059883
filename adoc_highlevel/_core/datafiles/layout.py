"""Finds the table in a CSV file: its separator, its header, and the lines that are not rows."""

import csv
import gzip
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple, NoReturn

from .names import DataError, fold
from .spellings import MAYBE_NOT_TEXT, MISSING, MISSING_UNLESS_TEXT

_SEPARATORS = "\t;|,"  # on a tie the first wins: commas also occur in numbers and prose
_HEAD_LINES = 200
_TAIL_BYTES = 64 * 1024
_YEAR = re.compile(r"(19|20)\d\d")
_NUMBER_OR_DATE = re.compile(r"-?\d[\d.,:/ -]*")
_TOTAL = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)
_QUOTING_ADVICE = "check the quotation marks. One inside a value must be doubled, as Spark does only with escape='\"'"


class _Record(NamedTuple):
    line: int
    stored: list[str]
    cells: list[str]  # without the spaces around them


class CsvFile:
    """The layout of a CSV file, found from its first lines.

    Args:
        path: The file, which may be compressed with gzip.

    Attributes:
        separator: The character between fields.
        header: The names of the columns. One is empty if the header leaves that field empty.
        header_line: The number of the header's line, counted from 1.
        first_rows: Up to 200 rows, without the spaces around their cells.

    Raises:
        DataError: The file is not UTF-8, or it is unclear which row is its header.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._open() as file:
            self._head = list(islice(file, _HEAD_LINES))
        self.separator = max(_SEPARATORS, key=lambda separator: _fit(self._head, separator))
        with self._open() as file:
            top = list(islice(self._records(file), _HEAD_LINES))
        start = _header_index([record.cells for record in top])
        if start is None:
            raise DataError(f"{path}: the file is empty; it needs at least a header row")
        self.header_line, _, self.header = top[start]
        self._header_is_simple = [record.line for record in top[: start + 2]] == list(range(1, start + 3))
        below = top[start + 1 :]
        self._check_header(below)
        rows = [record for record in below if any(record.cells) and not self._repeats_header(record.cells)]
        self.first_rows = [record.cells for record in rows if len(record.cells) >= len(self.header)]
        self._first_row = rows[0] if rows else None

    def refuse_second_header(self) -> None:
        """Raises `DataError` if the first row seems to hold units, or the rest of the columns' names."""
        if self._first_row and self._is_second_header(self._first_row.cells):
            self._refuse(self._first_row.line, "this looks like a second header row, such as a row of units; remove it")

    def is_regular(self) -> bool:
        """Tells whether the start and the end of the file are such that DuckDB reads it as `rows` would."""
        if not self._header_is_simple or self._has_spaces_before_quotes():
            return False
        tail = self._last_lines()
        if len(self.header) == 1:  # DuckDB would take empty lines at the end for rows
            return bool(tail[-1].strip())
        records = [next(csv.reader([line[:1000]], delimiter=self.separator)) for line in tail]
        filled = [index for index, cells in enumerate(records) if any(map(str.strip, cells))]
        if len(filled) < 2:
            return False
        return not _is_footer([cell.strip() for cell in records[filled[-1]]], filled[-1] - filled[-2] > 1)

    def rows(self) -> Iterator[list[str]]:
        """Reads all rows in Python, which is slow, but copes with irregular files and names the line of a fault.

        Raises:
            DataError: A row has too few or too many fields, a quote is left open, or the file ends in a total.
        """
        header, width = self.header, len(self.header)
        needed = max(index for index, name in enumerate(header, 1) if name)
        empty_lines = 0
        last: tuple[int, list[str], bool] | None = None
        with self._open() as file:
            for line, stored, cells in self._records(file):
                if line <= self.header_line:
                    continue
                if not any(cells) and (width > 1 or not cells):
                    empty_lines += 1
                    continue
                if width == 1:  # here an empty line is the only way to write a missing value
                    yield from ([""] for _ in range(empty_lines))
                if len(cells) < needed or any(cells[width:]):
                    self._refuse(line, f"{len(cells)} fields, but the header has {width} (split at {self.separator!r})")
                padding = [""] * (width - len(cells))
                if not self._repeats_header(cells[:width] + padding):
                    last = line, cells, empty_lines > 0
                    yield stored[:width] + padding
                empty_lines = 0
        if last and width > 1 and _is_footer(last[1], last[2]):
            self._refuse(last[0], "this looks like a total or a note, not a row of data; remove it")

    def _repeats_header(self, cells: list[str]) -> bool:
        """Exports that were joined end to end repeat their header. In a single column, it could as well be a value."""
        return cells == self.header and len(cells) > 1

    def _check_header(self, below: list[_Record]) -> None:
        seen = set()
        for number, name in enumerate(self.header, 1):
            if "\0" in name:
                raise DataError(f"{self.path}: not UTF-8 text; save it as CSV in UTF-8")
            if _NUMBER_OR_DATE.fullmatch(name) and not _YEAR.fullmatch(name):
                self._refuse(self.header_line, f"expected a header row, but field {number} looks like data")
            if fold(name) and fold(name) in seen:
                self._refuse(self.header_line, f"the header has the column {name!r} twice")
            seen.add(fold(name))
        if len(self.header) == 1 and [bool(record.cells) for record in below[:2]] == [False, True]:
            cause = "this could be a title or the only column's name; remove the empty line below it"
            self._refuse(self.header_line, cause)

    def _is_second_header(self, cells: list[str]) -> bool:
        """A first row without a digit, above numbers or dates, holds units or the rest of the names."""
        if re.search(r"\d", "".join(cells)):
            return False
        only_dashes = len(cells) > 1 and not "".join(cells).strip("-")
        for index, cell in enumerate(cells[: len(self.header)]):
            if (cell and only_dashes) or (_is_present(cell) and not re.fullmatch(MAYBE_NOT_TEXT, cell)):
                below = [row[index] for row in self.first_rows[1:] if _is_present(row[index])]
                if below and all(re.fullmatch(MAYBE_NOT_TEXT, value) for value in below):
                    return True
        return False

    def _has_spaces_before_quotes(self) -> bool:
        def split(skip_spaces: bool) -> list[list[str]]:
            rows = csv.reader(self._head, delimiter=self.separator, skipinitialspace=skip_spaces)
            return [list(map(str.strip, row)) for row in rows]

        try:
            return split(True) != split(False)
        except csv.Error:
            return True

    def _last_lines(self) -> list[str]:
        with self._open() as file:
            size = file.buffer.seek(0, io.SEEK_END)
            file.buffer.seek(max(0, size - _TAIL_BYTES))
            lines = file.buffer.read().splitlines()
        return [line.decode(errors="replace") for line in lines[-_HEAD_LINES:]]

    @contextmanager
    def _open(self) -> Iterator["io.TextIOWrapper[gzip.GzipFile | io.BufferedReader]"]:
        try:
            content = gzip.GzipFile(self.path) if self.path.suffix.lower() == ".gz" else self.path.open("rb")
            with io.TextIOWrapper(content, encoding="utf-8-sig", newline="") as file:
                yield file
        except UnicodeDecodeError:
            raise DataError(f"{self.path}: not UTF-8 text; save it as CSV in UTF-8") from None
        except (OSError, EOFError, zlib.error) as error:
            raise DataError(f"{self.path}: {error}") from None

    def _records(self, lines: Iterable[str]) -> Iterator[_Record]:
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
        line = 1
        try:
            for stored in reader:
                yield _Record(line, stored, list(map(str.strip, stored)))
                line = reader.line_num + 1
        except csv.Error as error:
            self._refuse(line, f"{error}; {_QUOTING_ADVICE}")

    def _refuse(self, line: int, cause: str) -> NoReturn:
        raise DataError(f"{self.path}, line {line}: {cause}") from None


def _is_present(cell: str) -> bool:
    return cell not in MISSING and cell.lower() not in MISSING_UNLESS_TEXT


def _is_footer(cells: list[str], after_empty_line: bool) -> bool:
    first = next(filter(None, cells))
    is_note = after_empty_line and _is_title(cells) and not _NUMBER_OR_DATE.fullmatch(first)
    return is_note or bool(_TOTAL.fullmatch(first))


def _usual_width(rows: Iterable[list[str]]) -> tuple[int, int]:
    """The most common number of fields, and how many rows have it."""
    widths = Counter(len(cells) for cells in rows if any(cells))
    return max(widths.items(), key=lambda item: (item[1], item[0]), default=(0, 0))


def _fit(lines: list[str], separator: str) -> tuple[float, int]:
    """How well a separator explains these lines: the share of rows split alike, then into how many fields."""
    try:
        rows = [cells for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True) if any(cells)]
    except csv.Error:
        return 0, 0
    width, count = _usual_width(cells for cells in rows if len(cells) > 1)
    is_stray = separator != "," and count * 2 < len(rows) and len(rows[0]) != width
    if not count or is_stray:
        return 0, separator == ","
    return count / len(rows), width


def _is_title(cells: list[str]) -> bool:
    return not any(cells[1:])


def _header_index(rows: list[list[str]]) -> int | None:
    """The first row that is not a title, a comment or part of a block of notes set off by an empty row."""
    filled = [index for index, cells in enumerate(rows) if any(cells)]
    wide = [index for index in filled if not _is_title(rows[index])]
    width, _ = _usual_width(rows)
    if not wide or (width == 1 and len(wide) * 2 < len(filled) and len(filled) > 3):
        return filled[0] if filled else None
    extent = max(sum(map(bool, rows[index])) for index in wide)
    full = next(index for index in wide if sum(map(bool, rows[index])) >= max(extent - 1, min(extent, 3)))
    notes_end = max((index for index in range(full) if not any(rows[index])), default=0)
    for index in wide:
        is_comment = rows[index][0].startswith("#") and len(rows[index]) != width
        if index >= notes_end and not is_comment:
            return index
    return wide[0]
