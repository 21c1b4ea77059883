"""Which rows of a page are new, and whether another page follows."""

from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, Protocol, TypeVar

from adoc_api.errors import ResponseError

T = TypeVar("T")

PAGE_SIZE = 250
#: Pages in a row that may bring nothing new while the server says that more rows exist.
MAX_BARREN_PAGES = 5


class Page(NamedTuple, Generic[T]):
    rows: list[T]
    total: int | None = None
    #: The page size that the server used, which may be below the one asked for.
    size: int | None = None


class PageInfo(Protocol):
    count: int | None
    size: int | None


def page_of(rows: list[T], info: PageInfo | None) -> Page[T]:
    return Page(rows, info.count, info.size) if info else Page(rows)


class Pager(Generic[T]):
    """Gives each row once, though the server's pages are short, empty, shifted or repeated."""

    def __init__(self, key: Callable[[T], Hashable]) -> None:
        self.number = 0
        self.finished = False
        self._key = key
        self._seen: set[Hashable] = set()
        self._barren = 0

    def take(self, page: Page[T]) -> list[T]:
        fresh = {key: row for row in page.rows if (key := self._key(row)) not in self._seen}
        self._seen.update(fresh)
        self._barren = 0 if fresh else self._barren + 1
        self.number += 1
        size = page.size or PAGE_SIZE
        short_of_total = page.total is not None and len(self._seen) < page.total
        if fresh:
            # A total that equals one full page may count only that page, so we ask again.
            doubtful = page.total is None or page.total == len(page.rows) >= size
            self.finished = not short_of_total and not doubtful
        elif not short_of_total or (not page.rows and self.number * size >= (page.total or 0)):
            self.finished = True
        elif self._barren >= MAX_BARREN_PAGES:
            raise ResponseError(f"The server counts {page.total} rows, but its pages hold only {len(self._seen)}")
        return list(fresh.values())
