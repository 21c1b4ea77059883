"""What every listing verb returns: rows that are fetched while they are read.

The two classes are both written by hand, because `bool()` and `len()` cannot await.
"""

from __future__ import annotations

from collections import deque
from collections.abc import AsyncIterator, Iterator
from typing import TYPE_CHECKING, Any, NoReturn, Self, TypeVar

if TYPE_CHECKING:
    import pandas

    from .flat_rows import FlatRow

T = TypeVar("T")


class LazyList(Iterator[T]):
    """The rows of a list on the server, fetched while you read them.

    It is an iterator: loop over it once, or take rows with `next()`. `bool()` and `len()` describe the whole list,
    however much of it has been read, and lose no rows. `bool()` fetches only the first page. `len()` fetches all pages,
    and holds their rows until you read them. So does `to_pandas()`. A notebook shows the first rows as a table.

    Args:
        rows: The iterator that fetches the rows.
        flat_row: The columns that `to_pandas` gives.

    Example:
        pipelines = adoc.get_pipelines(team=["sales"])
        if pipelines:
            print([pipeline.uid for pipeline in pipelines])
    """

    def __init__(self, rows: Iterator[T], flat_row: FlatRow[Any] | None = None) -> None:
        self._rows = rows
        self._flat_row = flat_row
        self._unread: deque[T] = deque()
        self._fetched = 0
        self._read_to_end = False
        self._error: BaseException | None = None

    def __iter__(self) -> Self:
        if self._read_to_end and self._fetched:
            _warn_of_second_reading()
        return self

    def __next__(self) -> T:
        if self._unread or self._fetch_one():
            return self._unread.popleft()
        self._read_to_end = True
        raise StopIteration

    def __bool__(self) -> bool:
        return self._fetched > 0 or self._fetch_one()

    def __len__(self) -> int:
        while self._fetch_one():
            pass
        return self._fetched

    def __repr__(self) -> str:
        return f"<LazyList, {self._fetched:,} rows fetched>"

    def to_list(self) -> list[T]:
        """Fetch all rows that have not been read yet.

        Returns:
            The rows, as a plain list.
        """
        return list(self)

    def to_pandas(self) -> pandas.DataFrame:
        """Fetch all rows that have not been read yet, as a DataFrame. They can still be read afterwards.

        Returns:
            One flat row for each, with snake_case columns and times in UTC.

        Raises:
            MissingExtraError: pandas is not installed.

        Example:
            policies = adoc.list_all_policies().to_pandas()
        """
        flat_row = _ready_for_pandas(self._flat_row, rows_read=self._fetched - len(self._unread))
        while self._fetch_one():
            pass
        return flat_row.to_pandas(self._unread)

    def _repr_html_(self) -> str | None:
        from .flat_rows import PREVIEW_ROWS

        if self._flat_row is None or self._fetched > len(self._unread):
            return None  # Its first rows are gone, so a table would mislead.
        while len(self._unread) <= PREVIEW_ROWS and self._fetch_one():
            pass
        return self._flat_row.to_html(list(self._unread))

    def _fetch_one(self) -> bool:
        if self._error:  # A generator that has raised looks finished, which would pass a short list off as whole.
            raise self._error
        try:
            self._unread.append(next(self._rows))
        except StopIteration:
            return False
        except BaseException as error:
            self._error = error
            raise
        self._fetched += 1
        return True


class AsyncLazyList(AsyncIterator[T]):
    """The rows of a list on the server, fetched while you read them with `async for` or `anext()`.

    `bool()` and `len()` raise `TypeError`, since they cannot await the server. Use them on `await rows.to_list()`.

    Args:
        rows: The iterator that fetches the rows.
        flat_row: The columns that `to_pandas` gives.
    """

    def __init__(self, rows: AsyncIterator[T], flat_row: FlatRow[Any] | None = None) -> None:
        self._rows = rows
        self._flat_row = flat_row
        self._unread: deque[T] = deque()
        self._fetched = 0
        self._read_to_end = False
        self._error: BaseException | None = None

    def __aiter__(self) -> Self:
        if self._read_to_end and self._fetched:
            _warn_of_second_reading()
        return self

    async def __anext__(self) -> T:
        if self._unread:
            return self._unread.popleft()
        if self._error:
            raise self._error
        try:
            row = await anext(self._rows)
        except StopAsyncIteration:
            self._read_to_end = True
            raise
        except BaseException as error:
            self._error = error
            raise
        self._fetched += 1
        return row

    def __len__(self) -> NoReturn:  # bool() falls back on this.
        raise TypeError("An asyncio list has no len() or truth value until it is read: use `await rows.to_list()`")

    def __repr__(self) -> str:
        return f"<AsyncLazyList, {self._fetched:,} rows fetched>"

    async def to_list(self) -> list[T]:
        """Fetch all rows that have not been read yet.

        Returns:
            The rows, as a plain list.
        """
        return [row async for row in self]

    async def to_pandas(self) -> pandas.DataFrame:
        """Fetch all rows that have not been read yet, as a DataFrame. They can still be read afterwards.

        Returns:
            One flat row for each, with snake_case columns and times in UTC.

        Raises:
            MissingExtraError: pandas is not installed.
        """
        flat_row = _ready_for_pandas(self._flat_row, rows_read=self._fetched - len(self._unread))
        self._unread = deque(await self.to_list())
        self._read_to_end = self._read_to_end and not self._unread
        return flat_row.to_pandas(self._unread)


def _ready_for_pandas(flat_row: FlatRow[Any] | None, *, rows_read: int) -> FlatRow[Any]:
    """Raise before any request if no DataFrame can be made, and warn if it will lack rows."""
    from .flat_rows import require_pandas

    if flat_row is None:
        raise TypeError("The rows of this list have no flat form")
    require_pandas()
    if rows_read:
        _warn(
            f"The DataFrame lacks the {rows_read:,} rows that were read from this list before. Call to_pandas() first"
        )
    return flat_row


def _warn_of_second_reading() -> None:
    _warn(
        "This list has been read to its end, so it gives no more rows. To read it twice, keep the result of to_list()"
    )


def _warn(message: str) -> None:
    import logging

    logging.getLogger("adoc").warning(message)
