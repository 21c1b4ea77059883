"""Cuts ids into batches, and follows a list's pages by token."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from adoc_api.errors import ResponseError

T = TypeVar("T")

BATCH_SIZE = 100
PAGE_SIZE = 1000
#: Pages in a row that may bring nothing new. AWS may send empty pages while it looks for a filter's matches.
MAX_EMPTY_PAGES = 1000


def batches(ids: list[str]) -> list[list[str]]:
    """The ids, cut to the size of a batch request."""
    return [ids[first : first + BATCH_SIZE] for first in range(0, len(ids), BATCH_SIZE)]


class TokenPager(Generic[T]):
    """Gives each row of a list once, and raises if the pages never end.

    Args:
        operation: The list's operation, for the error.
        id_of: Gives a row's id.

    Attributes:
        token: The token of the next page. None for the first.
        finished: Whether the last page has been taken.
    """

    def __init__(self, operation: str, id_of: Callable[[T], str | None]) -> None:
        self.token: str | None = None
        self.finished = False
        self._operation = operation
        self._id_of = id_of
        self._tokens: set[str | None] = set()
        self._ids: set[str] = set()
        self._empty_pages = 0

    def new_rows(self, rows: Iterable[T]) -> list[T]:
        """The rows of a page that no earlier page had."""
        new = []
        for row in rows:
            if not (row_id := self._id_of(row)):
                raise ResponseError(f"{self._operation} gave a row without its id")
            if row_id not in self._ids:
                self._ids.add(row_id)
                new.append(row)
        self._empty_pages = 0 if new else self._empty_pages + 1
        return new

    def advance(self, next_token: str | None) -> None:
        """Move to the page that the last reply named, if any."""
        if next_token and (next_token in self._tokens or self._empty_pages >= MAX_EMPTY_PAGES):
            raise ResponseError(f"{self._operation} repeats its pages without end, so the list may be incomplete")
        self._tokens.add(next_token)
        self.token, self.finished = next_token, not next_token
