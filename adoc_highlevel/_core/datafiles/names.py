"""Names and text in SQL, and the reader's error."""

import re

FILE_COLUMN = "__file"


class DataError(ValueError):
    """A data file cannot be read with certainty. The message names the file and the cause."""


def quote(name: str) -> str:
    """A name as an SQL identifier."""
    return '"' + name.replace('"', '""') + '"'


def literal(text: str) -> str:
    """Text as an SQL string, for the places where DuckDB takes no parameter."""
    return "'" + text.replace("'", "''") + "'"


def fold(name: str) -> str:
    """What `Order ID`, `orderId` and `order_id` have in common."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def first_line(error: Exception) -> str:
    """DuckDB's message without the query that it appends."""
    return str(error).partition("\n")[0]
