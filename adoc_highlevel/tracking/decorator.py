"""Runs each call of a function, of any of the four kinds, inside a block."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from contextlib import aclosing, closing, contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, Self, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


class _Consumer:
    """A generator shares its consumer's context, so it gives the current block back when it yields or ends."""

    def __init__(self, current: ContextVar[Any]) -> None:
        self._current = current

    def __enter__(self) -> Self:
        self._block = self._current.get()
        return self

    def __exit__(self, *_: object) -> None:
        self._current.set(self._block)

    @contextmanager
    def running(self) -> Iterator[None]:
        inside = self._current.get()
        self._current.set(self._block)
        try:
            yield
        finally:
            self._block = self._current.get()
            self._current.set(inside)


def decorate(function: F, block: Callable[[], Any], current: ContextVar[Any]) -> F:
    """Wrap a function. `block` makes a new block for each call, and `current` holds the current block."""

    def plain(*args: Any, **kwargs: Any) -> Any:
        with block():
            return function(*args, **kwargs)

    async def coroutine(*args: Any, **kwargs: Any) -> Any:
        async with block():
            return await function(*args, **kwargs)

    def generator(*args: Any, **kwargs: Any) -> Any:
        with _Consumer(current) as consumer, block(), closing(function(*args, **kwargs)) as items:
            resume, value = items.send, None
            while True:
                try:
                    item = resume(value)
                except StopIteration as stop:
                    return stop.value
                with consumer.running():
                    try:
                        resume, value = items.send, (yield item)
                    except GeneratorExit:
                        raise
                    except BaseException as error:
                        resume, value = items.throw, error

    async def async_generator(*args: Any, **kwargs: Any) -> Any:
        with _Consumer(current) as consumer:
            async with block(), aclosing(function(*args, **kwargs)) as items:
                resume, value = items.asend, None
                while True:
                    try:
                        item = await resume(value)
                    except StopAsyncIteration:
                        return
                    with consumer.running():
                        try:
                            resume, value = items.asend, (yield item)
                        except GeneratorExit:
                            raise
                        except BaseException as error:
                            resume, value = items.athrow, error

    kinds: list[tuple[Callable[[Any], bool], Callable[..., Any]]] = [
        (inspect.iscoroutinefunction, coroutine),
        (inspect.isgeneratorfunction, generator),
        (inspect.isasyncgenfunction, async_generator),
    ]
    return cast(F, wraps(function)(next((wrapper for is_kind, wrapper in kinds if is_kind(function)), plain)))
