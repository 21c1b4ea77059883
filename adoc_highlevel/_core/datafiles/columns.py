"""A column's type, and its cells as values."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from .source import INTEGER_DIGITS, StoredColumn, digits_and_scale
from .spellings import cleaned

Kind = Literal["number", "time", "boolean"]


@dataclass(frozen=True)
class Reading:
    """A column's cells read as one kind of value. In each piece of SQL, a cell that is not of the kind is NULL.

    Attributes:
        kind: What the cells are read as.
        standard: SQL for each cell as text in the standard spelling, with all of its digits.
        type: A DuckDB type that holds every cell without loss, or None if there is none. A float stands for the
            shortest decimal number that it prints as.
        sql: SQL for each cell in that type. Without a type, it is the nearest DOUBLE or TIMESTAMP.
        good_cells: How many cells are of the kind. For a column that has its own type, 1 stands for all.
        bad_cells: How many cells are neither of the kind nor missing.
        decimal_type: For short decimal numbers in text, a type in which sums are exact, as they are not in DOUBLE.
    """

    kind: Kind
    standard: str
    type: str | None
    sql: str
    good_cells: int = 1
    bad_cells: int = 0
    decimal_type: str | None = None

    @property
    def arithmetic_sql(self) -> str:
        """SQL for each cell in the type that is best for computing."""
        return f"TRY_CAST({self.standard} AS {self.decimal_type})" if self.decimal_type else self.sql


@dataclass(frozen=True)
class Column:
    """A column of a table. Its SQL is valid on the table's source.

    Attributes:
        stored: The column as the files hold it.
        type: Its DuckDB type. A column that is stored without a type has one that holds all of its values.
        sql: SQL for each cell in that type. A missing cell is NULL.
        text: SQL for each cell's text as it stands in the file. A missing cell is NULL.
        reading: The cells as values, if the type is a number, a time or a boolean.
        ambiguity: Why the cells can be used only as text, if they could be read in two ways, as `01/02/2027` can.
    """

    stored: StoredColumn
    type: str
    sql: str
    text: str
    reading: Reading | None = None
    ambiguity: str | None = None

    @property
    def name(self) -> str:
        """The column's name in the files."""
        return self.stored.name

    @property
    def spells_nan(self) -> str | None:
        """SQL that finds the CSV cells that are missing because they say `NaN`, or None if there can be none."""
        if self.stored.storage != "csv" or self.text == self.stored.sql:
            return None
        return f"coalesce({self.text} IS NULL AND lower({cleaned(self.stored.sql)}) = 'nan', false)"

    @property
    def is_integer(self) -> bool:
        """Whether the type is one of whole numbers."""
        return self.type in INTEGER_DIGITS

    @property
    def is_float(self) -> bool:
        """Whether the type is FLOAT or DOUBLE."""
        return is_float(self.type)

    @property
    def is_number(self) -> bool:
        """Whether the type is any type of number."""
        return kind_of(self.type) == "number"

    @property
    def is_time(self) -> bool:
        """Whether the type is a date or a timestamp."""
        return kind_of(self.type) == "time"


def is_float(sql_type: str | None) -> bool:
    """Tells whether a DuckDB type is FLOAT or DOUBLE."""
    return sql_type in ("FLOAT", "DOUBLE")


def kind_of(sql_type: str) -> Kind | None:
    """Returns the kind of value that a DuckDB type holds, or None for text and all other types."""
    if is_float(sql_type) or digits_and_scale(sql_type):
        return "number"
    if re.fullmatch(r"DATE|TIMESTAMP[\w ]*", sql_type):
        return "time"
    return "boolean" if sql_type == "BOOLEAN" else None


def typed_column(stored: StoredColumn) -> Column:
    """Returns a column that has its type from the files."""
    kind, text = kind_of(stored.type), f"{stored.sql}::VARCHAR"
    return Column(stored, stored.type, stored.sql, text, Reading(kind, text, stored.type, stored.sql) if kind else None)


def column_of(stored: StoredColumn, text: str, reading: Reading | None) -> Column:
    """Returns a column that is stored as text. It has the reading's type if that holds all of its cells."""
    if reading and reading.type and not reading.bad_cells:
        return Column(stored, reading.type, reading.sql, text, reading)
    return Column(stored, "VARCHAR", text, text)
