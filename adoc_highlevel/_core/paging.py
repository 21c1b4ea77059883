"""Which pages of a list to ask for, and which of their rows are new. No I/O happens here."""

from collections.abc import Callable, Hashable
from math import ceil
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypedDict, TypeVar

from adoc_api.errors import ResponseError

T = TypeVar("T")

PAGE_SIZE = 250
#: How many pages in a row may bring no new row while the server says that more rows exist.
MAX_PAGES_WITHOUT_PROGRESS = 5
#: Each round asks for up to this many pages for each page read so far, so that stopping early wastes little.
READ_AHEAD_FACTOR = 8
#: The most rows that one round asks for, which bounds the memory that a list holds.
MAX_ROWS_AHEAD = 4000


class Page(NamedTuple, Generic[T]):
    """One reply of a list.

    Attributes:
        rows: The rows of this page.
        total: The server's count of the rows in the whole list, if it gave one.
        size: The page size that the server used, which may be below the one asked for.
    """

    rows: list[T]
    total: int | None = None
    size: int | None = None


#: A page, or a function that decodes one that has arrived. A long list is read much sooner if its pages wait as
#: bytes, since the garbage collector then never meets more than one page of rows.
Fetched: TypeAlias = Page[T] | Callable[[], Page[T]]


class PageInfo(Protocol):
    """A reply's `meta`. A server fills in either `count` and `size`, or `total` and `limit`."""

    count: int | None
    size: int | None
    total: int | None
    limit: int | None


def page_of(rows: list[T], info: PageInfo | None) -> Page[T]:
    """Make a page from a reply's rows and its `meta`."""
    if info is None:
        return Page(rows)
    return Page(rows, info.count if info.total is None else info.total, info.size or info.limit)


class PagedReply(Protocol):
    """The paging fields of a reply. The vendor's guides show `total` and `limit` beside the rows."""

    @property
    def meta(self) -> PageInfo | None:
        """Where the vendor's SDK reads them."""

    total: int | None
    limit: int | None


def page_of_reply(rows: list[T], reply: PagedReply) -> Page[T]:
    """Make a page from a reply and its rows, wherever the reply has its paging fields."""
    page = page_of(rows, reply.meta)
    return Page(rows, page.total if reply.total is None else reply.total, reply.limit or page.size)


class Pager(Generic[T]):
    """Gives each row once, though the server's pages are short, empty, shifted or repeated.

    Args:
        key: Gives a row's identity.

    Attributes:
        number: The page that `take` expects next, counted from 0.
        finished: Whether the list has been read to its end.
    """

    def __init__(self, key: Callable[[T], Hashable]) -> None:
        self.number = 0
        self.finished = False
        self._key = key
        self._seen: set[Hashable] = set()
        self._pages_without_progress = 0
        self._pages_ahead = 1
        self._lowest_total: int | None = None
        self._rows_deleted = 0

    def next_pages(self) -> range:
        """The pages that are worth fetching at once. The first round is the first page alone."""
        return range(self.number, self.number + self._pages_ahead)

    def take(self, page: Page[T]) -> list[T]:
        """Read page `number`, and return the rows that no earlier page had.

        Raises:
            ResponseError: The server counts more rows than its pages give.
        """
        new_rows = {key: row for row in page.rows if (key := self._key(row)) not in self._seen}
        self._seen.update(new_rows)
        size = page.size or PAGE_SIZE
        if deleted := self._newly_deleted(page):
            # Deleting moves unread rows back onto pages that have been read, as in `for row in rows: row.delete()`.
            steps_back = min(self.number, ceil(deleted / size))
            self.number -= steps_back
            self._pages_without_progress, self._pages_ahead = -steps_back, 1
        else:
            self.number += 1
            self._pages_without_progress = 0 if new_rows else self._pages_without_progress + 1
            self.finished = self._is_last(page, size, has_new_rows=bool(new_rows))
            self._pages_ahead = self._pages_worth_fetching(page) if new_rows else 1
        return list(new_rows.values())

    def _newly_deleted(self, page: Page[T]) -> int:
        """How far the total has fallen below its lowest value so far."""
        if page.total is None or (self._lowest_total is None and page.total <= len(page.rows)):
            return 0  # Such a total may count only its own page.
        lowest = page.total if self._lowest_total is None else self._lowest_total
        deleted = max(lowest - page.total, 0)
        self._lowest_total = lowest - deleted
        self._rows_deleted += deleted
        return deleted

    def _is_last(self, page: Page[T], size: int, *, has_new_rows: bool) -> bool:
        if page.total is None:
            return not has_new_rows
        if len(self._seen) >= page.total + self._rows_deleted:
            may_count_only_this_page = page.total == len(page.rows) >= size
            return not (has_new_rows and may_count_only_this_page)
        if not page.rows and self.number * size >= page.total:
            return True  # The total includes rows that this caller may not see.
        if self._pages_without_progress >= MAX_PAGES_WITHOUT_PROGRESS:
            raise ResponseError(f"The server counts {page.total} rows, but its pages hold only {len(self._seen)}")
        return False

    def _pages_worth_fetching(self, page: Page[T]) -> int:
        size = page.size or len(page.rows)
        if page.total is not None and page.total > len(page.rows):
            pages_left = ceil(page.total / size) - self.number
        else:  # The length is unknown, so the guess grows slowly.
            pages_left = self.number // 2 if len(page.rows) >= size else 1
        return max(1, min(pages_left, self.number * READ_AHEAD_FACTOR, MAX_ROWS_AHEAD // size))


class PageQuery(TypedDict):
    """The query parameters that choose a page of pipelines or runs."""

    page: int
    size: int
    limit: int | None
    offset: int | None


class PipelineServicePages:
    """Pages one list of the pipeline service, whichever way the server does it.

    The vendor's SDK has `page` and `size`, and its guides have `limit` and `offset`. Unless the first reply shows that
    the server knows the first pair, later requests carry both pairs, and both name the same rows.
    """

    def __init__(self) -> None:
        self._limit: int | None = None

    def query(self, number: int) -> PageQuery:
        """The parameters for the page with this number."""
        offset = number * self._limit if self._limit else None
        return {"page": number, "size": self._limit or PAGE_SIZE, "limit": self._limit, "offset": offset}

    def read(self, rows: list[T], reply: PagedReply) -> Page[T]:
        """Make a page from a reply and its rows."""
        page = page_of_reply(rows, reply)
        if self._limit is None and not (reply.meta and reply.meta.size):
            self._limit = page.size or len(rows) or None
        return Page(rows, page.total, self._limit or page.size)
