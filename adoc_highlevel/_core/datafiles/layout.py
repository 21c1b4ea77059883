"""Finds the table in a CSV file: its separator, its header and its rows."""

import csv
import gzip
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NoReturn

from .names import DataError

_SEPARATORS = "\t;|,"  # on a tie the first wins: commas also occur in numbers and prose
_HEAD_LINES = 200
_YEAR = re.compile(r"(19|20)\d\d")
_NUMBER_OR_DATE = re.compile(r"-?\d[\d.,:/ -]*")
_TOTAL = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)


class CsvFile:
    """One pass over a file: `header` is known at once, then `rows()` yields rows of that width."""

    def __init__(self, path: Path) -> None:
        self.path = path
        lines = self._lines()
        head = list(islice(lines, _HEAD_LINES))
        self.separator = max(_SEPARATORS, key=lambda separator: _fit(head, separator))
        self._reader = csv.reader(chain(head, lines), delimiter=self.separator, skipinitialspace=True, strict=True)
        self._records = self._parse()
        top = list(islice(self._records, _HEAD_LINES))
        start = _header_index([cells for _, cells in top])
        if start is None:
            raise DataError(f"{path}: the file is empty; it needs at least a header row")
        line, self.header = top[start]
        self._below_header = top[start + 1 :]
        for name in self.header:
            if _NUMBER_OR_DATE.fullmatch(name) and not _YEAR.fullmatch(name):
                self._refuse(line, f"expected a header row, but {name!r} looks like data")
        if len(self.header) == 1 and [bool(cells) for _, cells in self._below_header[:2]] == [False, True]:
            self._refuse(line, "this could be a title or the only column's name; remove the empty line below it")

    def rows(self) -> Iterator[list[str]]:
        header, width = self.header, len(self.header)
        needed = max(index for index, name in enumerate(header, 1) if name)
        gap = 0
        last: tuple[int, list[str], int] | None = None
        for line, cells in chain(self._below_header, self._records):
            if not any(cells) and (width > 1 or not cells):
                gap += 1
                continue
            if width == 1:  # here an empty line is the only way to write a missing value
                yield from ([""] for _ in range(gap))
            if len(cells) != width:
                if len(cells) < needed or any(cells[width:]):
                    self._refuse(line, f"{len(cells)} fields, but the header has {width} (split at {self.separator!r})")
                cells = (cells + [""] * width)[:width]
            if cells != header or width == 1:  # exports joined end to end repeat their header
                last = line, cells, gap
                yield cells
            gap = 0
        if last and width > 1:
            self._refuse_footer(*last)

    def _refuse_footer(self, line: int, cells: list[str], gap: int) -> None:
        first = next(filter(None, cells))
        if _TOTAL.fullmatch(first) or (gap and _is_title(cells) and not _NUMBER_OR_DATE.fullmatch(first)):
            self._refuse(line, f"{first[:40]!r} looks like a total or a note, not a row of data; remove it")

    def _lines(self) -> Iterator[str]:
        opener = gzip.open if self.path.suffix.lower() == ".gz" else open
        try:
            with opener(self.path, "rt", encoding="utf-8-sig", newline="") as file:
                yield from file
        except UnicodeDecodeError:
            raise DataError(f"{self.path}: not UTF-8 text; save it as CSV in UTF-8") from None
        except (OSError, EOFError) as error:
            raise DataError(f"{self.path}: {error}") from None

    def _parse(self) -> Iterator[tuple[int, list[str]]]:
        line = 1
        try:
            for cells in self._reader:
                yield line, list(map(str.strip, cells))
                line = self._reader.line_num + 1
        except csv.Error as error:
            self._refuse(line, f"{error}; check the quotation marks")

    def _refuse(self, line: int, cause: str) -> NoReturn:
        raise DataError(f"{self.path}, line {line}: {cause}") from None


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
