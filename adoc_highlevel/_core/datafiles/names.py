"""Names and text in SQL, and the reader's error."""

import re
from collections.abc import Iterable

#: The column of a table's source that holds the number of each row's file, counted from 0.
FILE_COLUMN = "__adoc_file"

# DuckDB raises these before it reads a row, or about a whole file. Its other errors may quote a row's values.
_ERRORS_WITHOUT_VALUES = ("Binder", "Parser", "Catalog", "IO", "Out of Memory", "INTERRUPT", "Not implemented")


class DataError(ValueError):
    """A data file cannot be read with certainty. The message names the file and the cause, but no row's values."""


def quote(name: str) -> str:
    """Returns a name as an SQL identifier."""
    return '"' + name.replace('"', '""') + '"'


def literal(text: str) -> str:
    """Returns text as an SQL string, for the places where DuckDB takes no parameter."""
    return "'" + text.replace("'", "''") + "'"


def literals(texts: Iterable[str]) -> str:
    """Returns several texts as SQL strings, with commas between them."""
    return ", ".join(map(literal, texts))


def fold(name: str) -> str:
    """Returns what `Order ID`, `orderId` and `order_id` have in common."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def first_line(error: Exception) -> str:
    """Returns DuckDB's message without the query that it appends."""
    return str(error).partition("\n")[0]


def without_values(error: Exception) -> str:
    """Returns DuckDB's message if it cannot hold a row's values, and otherwise only the kind of error."""
    message = first_line(error)
    if message.startswith(_ERRORS_WITHOUT_VALUES):
        return message
    kind = re.match(r"[A-Za-z ]+ Error", message)
    return f"{kind[0] if kind else 'Error'} while reading the rows: a file is damaged, or a value does not fit the SQL"
