"""The block that the calling code is in."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from .blocks import TrackedSpan

current: ContextVar[TrackedSpan | None] = ContextVar("adoc_span", default=None)


class Consumer:
    """A generator shares its consumer's context, so it gives the current block back when it yields or ends."""

    def __enter__(self) -> Self:
        self._block = current.get()
        return self

    def __exit__(self, *_: object) -> None:
        current.set(self._block)

    @contextmanager
    def turn(self) -> Iterator[None]:
        inside = current.get()
        current.set(self._block)
        try:
            yield
        finally:
            self._block = current.get()
            current.set(inside)
