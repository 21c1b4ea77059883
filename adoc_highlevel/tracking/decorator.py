"""Runs each call of a function, of any of the four kinds, inside a block."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from contextlib import aclosing, closing
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from .current import Consumer

if TYPE_CHECKING:
    from .blocks import TrackedSpan

F = TypeVar("F", bound=Callable[..., Any])


def decorate(function: F, block: Callable[[], TrackedSpan]) -> F:
    def plain(*args: Any, **kwargs: Any) -> Any:
        with block():
            return function(*args, **kwargs)

    async def coroutine(*args: Any, **kwargs: Any) -> Any:
        async with block():
            return await function(*args, **kwargs)

    def generator(*args: Any, **kwargs: Any) -> Any:
        with Consumer() as consumer, block(), closing(function(*args, **kwargs)) as items:
            resume, value = items.send, None
            while True:
                try:
                    item = resume(value)
                except StopIteration as stop:
                    return stop.value
                with consumer.turn():
                    try:
                        resume, value = items.send, (yield item)
                    except GeneratorExit:
                        raise
                    except BaseException as error:
                        resume, value = items.throw, error

    async def async_generator(*args: Any, **kwargs: Any) -> Any:
        with Consumer() as consumer:
            async with block(), aclosing(function(*args, **kwargs)) as items:
                resume, value = items.asend, None
                while True:
                    try:
                        item = await resume(value)
                    except StopAsyncIteration:
                        return
                    with consumer.turn():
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
