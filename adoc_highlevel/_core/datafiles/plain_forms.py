"""The quick way to a CSV column's type: guess a plain form from the first rows, and check it on all rows.

Most columns that programs write are in one of these forms, and one pass over the file checks any number of columns.
The others take the thorough way in `inference.py`, which gives the same answers.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .columns import Column, Reading, column_of
from .inference import SHORT_NUMBER_LENGTH, decimal_type_for
from .source import StoredColumn
from .spellings import BOOLEAN, MAYBE_NOT_TEXT, MISSING, MISSING_UNLESS_TEXT, WHITESPACE, matches, number_pattern

_DOES_NOT_FIT = 1000  # more than any number of decimal places that is reported
_MISSING_WORD = f"{'|'.join(map(re.escape, MISSING))}|(?i:{'|'.join(MISSING_UNLESS_TEXT)})"
_NEEDS_CLEANING = f"{_MISSING_WORD}|(?s:[{WHITESPACE}].*|.*[{WHITESPACE}])"
_DAY = r"\d{4}-\d\d-\d\d"
_TIME = _DAY + r"[T ]\d\d:\d\d:\d\d(\.\d{1,6})?"
_PATTERNS = {
    "BIGINT": r"0|-?[1-9]\d{0,17}",
    "DOUBLE": r"-?(0|[1-9]\d*)(\.\d+)?",
    "BOOLEAN": BOOLEAN,
    "DATE": _DAY,
    "TIMESTAMP": _TIME,
    "TIMESTAMP WITH TIME ZONE": _TIME + r"(Z|[+-]\d\d(:\d\d)?)",
}


@dataclass(frozen=True)
class Guess:
    """A type that a column's first cells have.

    Attributes:
        stored: The column.
        type: The DuckDB type.
    """

    stored: StoredColumn
    type: str

    def aggregate(self) -> str:
        """Returns an SQL aggregate that checks the guess on all rows.

        If all cells fit, it gives the most decimal places of a number, or for text, 1 if any cell spells a value.
        """
        cell, finding = self.stored.sql, "0"
        if self.type == "VARCHAR":
            unusual = f"CASE WHEN {matches(cell, _NEEDS_CLEANING)} THEN {_DOES_NOT_FIT} ELSE 1 END"
            return f"max(CASE WHEN {matches(cell, f'{_NEEDS_CLEANING}|{MAYBE_NOT_TEXT}')} THEN {unusual} ELSE 0 END)"
        fits = matches(cell, _PATTERNS[self.type])
        if self.type == "DOUBLE":
            places = f"coalesce(strlen({cell}) - nullif(strpos({cell}, '.'), 0), 0)"
            finding = (
                f"CASE WHEN strlen({cell}) <= {SHORT_NUMBER_LENGTH} THEN {places}"
                f" WHEN TRY_CAST({cell} AS DOUBLE)::VARCHAR = {cell} THEN {SHORT_NUMBER_LENGTH}"
                f" ELSE {_DOES_NOT_FIT} END"
            )
        elif self.type.startswith(("DATE", "TIME")):
            fits += f" AND TRY_CAST({cell} AS TIMESTAMP) IS NOT NULL"
        return f"max(CASE WHEN {cell} IS NULL THEN 0 WHEN {fits} THEN {finding} ELSE {_DOES_NOT_FIT} END)"

    def is_only_text(self, result: Any) -> bool:
        """Tells, given the result of `aggregate`, whether no cell spells a number, a time or a boolean."""
        return self.type == "VARCHAR" and not result

    def confirmed(self, result: Any) -> Column | None:
        """Returns the column, given the result of `aggregate`, or None if the guess was wrong."""
        if result == _DOES_NOT_FIT:
            return None
        cell = self.stored.sql
        if self.type == "VARCHAR":
            return column_of(self.stored, cell, None)
        value = f"CAST({cell} AS {self.type})"
        if self.type == "BOOLEAN":
            return column_of(self.stored, cell, Reading("boolean", f"lower({cell})", self.type, value))
        if self.type in ("BIGINT", "DOUBLE"):
            decimal_type = decimal_type_for(result) if self.type == "DOUBLE" else None
            return column_of(self.stored, cell, Reading("number", cell, self.type, value, decimal_type=decimal_type))
        return column_of(self.stored, cell, Reading("time", cell, self.type, value))


def guess(stored: StoredColumn, first_cells: Sequence[str]) -> Guess | None:
    """Returns the plain form that a column's first cells have, if any."""
    cells = {cell for cell in first_cells if cell}
    if not cells or any(re.fullmatch(_MISSING_WORD, cell) for cell in cells):
        return None
    for sql_type, pattern in _PATTERNS.items():
        if all(re.fullmatch(pattern, cell, re.ASCII) for cell in cells):
            is_ambiguous = sql_type == "DOUBLE" and all(re.fullmatch(number_pattern("decimal comma"), c) for c in cells)
            return None if is_ambiguous else Guess(stored, sql_type)
    return None if all(re.fullmatch(MAYBE_NOT_TEXT, cell) for cell in cells) else Guess(stored, "VARCHAR")
