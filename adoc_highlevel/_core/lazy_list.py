"""What every listing verb returns: rows that are fetched while they are read.

The two classes are both written by hand, because `bool()` and `len()` cannot await.
"""

from collections import deque
from collections.abc import AsyncIterator, Iterator
from typing import NoReturn, Self, TypeVar

T = TypeVar("T")


class LazyList(Iterator[T]):
    """The rows of a list on the server, fetched while you read them.

    It is an iterator: loop over it once, or take rows with `next()`. `bool()` and `len()` describe the whole list,
    however much of it has been read, and lose no rows. `bool()` fetches only the first page. `len()` fetches all pages,
    and holds their rows until you read them.

    Args:
        rows: The iterator that fetches the rows.

    Example:
        pipelines = adoc.get_pipelines(team=["sales"])
        if pipelines:
            print([pipeline.uid for pipeline in pipelines])
    """

    def __init__(self, rows: Iterator[T]) -> None:
        self._rows = rows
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
    """

    def __init__(self, rows: AsyncIterator[T]) -> None:
        self._rows = rows
        self._fetched = 0
        self._read_to_end = False
        self._error: BaseException | None = None

    def __aiter__(self) -> Self:
        if self._read_to_end and self._fetched:
            _warn_of_second_reading()
        return self

    async def __anext__(self) -> T:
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


def _warn_of_second_reading() -> None:
    import logging

    logging.getLogger("adoc").warning(
        "This list has been read to its end, so it gives no more rows. To read it twice, keep the result of to_list()"
    )
