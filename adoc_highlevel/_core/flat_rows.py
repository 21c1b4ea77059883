"""Flat rows: one definition for each kind of thing, from which DataFrames, notebooks and terminal tables are made."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from adoc_api.errors import MissingExtraError

from .text import printable

if TYPE_CHECKING:
    import pandas

T_contra = TypeVar("T_contra", contravariant=True)

#: How many rows a notebook shows of a long list.
PREVIEW_ROWS = 10
#: These types allow gaps, so that a missing count does not turn a column of integers into floats.
_PANDAS_TYPES = {int: "Int64", float: "float64", bool: "boolean", str: "string", datetime: "datetime64[us, UTC]"}


class Column(NamedTuple):
    """One column of a flat row.

    Attributes:
        type: `int`, `float`, `bool`, `str` or `datetime`. With `object`, pandas infers it from the values.
        read: Gives an item's value, which may be None. By default it is the attribute with the column's name.
    """

    type: type
    read: Callable[[Any], object] | None = None


class FlatRow(Generic[T_contra]):
    """How one kind of thing becomes a row of plain values.

    Args:
        **columns: The columns in order, under their snake_case names.

    Attributes:
        readers: For each column's name, the function that gives an item's value.

    Example:
        RUN = FlatRow(id=Column(int), failed=Column(bool, lambda run: run.status == "FAILED"))
    """

    def __init__(self, **columns: Column) -> None:
        self._types = {name: column.type for name, column in columns.items()}
        self.readers: dict[str, Callable[[T_contra], Any]] = {
            name: column.read or attrgetter(name) for name, column in columns.items()
        }

    def of(self, item: T_contra) -> dict[str, Any]:
        """One item's values, by column."""
        return {name: read(item) for name, read in self.readers.items()}

    def to_pandas(self, items: Iterable[T_contra]) -> pandas.DataFrame:
        """A DataFrame with a row for each item. Without items it has the same columns and types."""
        require_pandas()
        import pandas

        items = list(items)
        columns = {}
        for name, read in self.readers.items():
            values = [read(item) for item in items]
            if self._types[name] is str:  # Enum members become plain text.
                values = [None if value is None else str(value) for value in values]
            dtype = _PANDAS_TYPES.get(self._types[name], None if values else object)
            columns[name] = pandas.array(values, dtype=dtype)
        return pandas.DataFrame(columns)

    def to_html(self, items: Sequence[T_contra], *, limit: int = PREVIEW_ROWS) -> str:
        """The first items as a table for a notebook, which says so if there are more. It needs no pandas."""
        rows = [[cell_text(value) for value in self.of(item).values()] for item in items[:limit]]
        note = f"<p>The first {limit:,} rows. <code>to_pandas()</code> gives all.</p>" if len(items) > limit else ""
        return html_table(list(self.readers), rows) + (note if items else "<p>No rows.</p>")


def require_pandas() -> None:
    """Raise `MissingExtraError` unless pandas can be imported."""
    try:
        import pandas  # noqa: F401
    except ModuleNotFoundError as error:
        raise MissingExtraError(f"to_pandas() needs {error.name}, which is not installed: pip install pandas") from None


def cell_text(value: object) -> str:
    """A value as a page shows it. Times are in UTC."""
    if isinstance(value, datetime):
        return f"{value.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
    return "" if value is None else printable(value)


def html_table(header: Sequence[str], rows: Iterable[Sequence[str]], failed: Sequence[bool] = ()) -> str:
    """A table of text. `failed` says, row by row, which ones are red."""
    from html import escape

    def line(tag: str, cells: Sequence[str], is_failed: bool = False) -> str:
        style = "text-align:left" + (";color:#d1242f" if is_failed else "")
        return "<tr>" + "".join(f'<{tag} style="{style}">{escape(cell)}</{tag}>' for cell in cells) + "</tr>"

    body = "".join(line("td", cells, bool(failed) and failed[at]) for at, cells in enumerate(rows))
    return f"<table>{line('th', header)}{body}</table>"


def joined(words: Iterable[object]) -> str:
    """The words that are not None, with commas between them."""
    return ", ".join(str(word) for word in words if word is not None)
