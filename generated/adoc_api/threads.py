# Written by `make generate` from generator/runtime/threads.py. Do not edit.
"""Blocking work under asyncio."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import httpx

R = TypeVar("R")


async def run_blocking(function: Callable[[], R]) -> R:
    """Run blocking work in a thread of its own, and return its result.

    `asyncio.to_thread` would take a worker from the program's default executor, and wait when that is full.
    """
    outcome: Future[R] = Future()
    outcome.set_running_or_notify_cancel()

    def work() -> None:
        try:
            outcome.set_result(function())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=copy_context().run, args=(work,), name="adoc-blocking", daemon=True).start()
    return await asyncio.wrap_future(outcome)


class ThreadedTransport:
    """Lets asyncio calls use an httpx transport that only blocks.

    Args:
        transport: The blocking transport.
    """

    def __init__(self, transport: httpx.BaseTransport) -> None:
        self._transport = transport

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        """Send a request and read its whole answer, in a thread."""

        def send() -> httpx.Response:
            response = self._transport.handle_request(request)
            response.read()
            return response

        return await run_blocking(send)

    async def aclose(self) -> None:
        """Close the blocking transport."""
        self._transport.close()
