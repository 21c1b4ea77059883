# Written by `make generate` from generator/runtime/async_transport.py. Do not edit.
"""The default asyncio transport: an httpx transport on aiohttp's pool, which stays quick with many calls in flight."""

import asyncio
import os
import ssl
import weakref
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

import aiohttp
from yarl import URL

from ._httpx import httpx
from .network import ACCEPT_ENCODING, POOL_SIZE, Body, name_proxy, proxy_for, ssl_context

#: How many event loops that are stopped, but not closed, keep their connections.
MAX_STOPPED_LOOPS = 8
_MAX_HEADER_BYTES = 2**16


class AsyncTransport(httpx.AsyncBaseTransport):
    """Sends each request through an aiohttp session that belongs to the running event loop.

    Args:
        url: The server, which decides the proxy.
        verify_ssl: Which certificates to trust, as for `Client`.
    """

    def __init__(self, url: str, verify_ssl: bool | str | ssl.SSLContext) -> None:
        self._proxy = proxy_for(httpx.URL(url))
        self._context = ssl_context(verify_ssl) if url.startswith("https") else None
        self._pools: dict[asyncio.AbstractEventLoop, _Pool] = {}

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        """Send a request and read its whole answer, within the request's read timeout."""
        pool = await self._pool()
        timeout = request.extensions["timeout"]
        request.headers["Accept-Encoding"] = ACCEPT_ENCODING
        try:
            # Queueing here, and not in aiohttp, keeps the wait for a free connection out of the request's timeout.
            async with (
                pool.free_connections,
                pool.session.request(
                    request.method,
                    URL(str(request.url), encoded=True),
                    data=request.read() or None,
                    headers=[(name.decode(), value.decode()) for name, value in request.headers.raw],
                    timeout=aiohttp.ClientTimeout(total=timeout["read"], connect=timeout["connect"]),
                    proxy=str(self._proxy) if self._proxy else None,
                    allow_redirects=False,
                ) as reply,
            ):
                body = Body(reply.content_length or 0)
                while chunk := await reply.content.readany():
                    body.add(chunk)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise name_proxy(_as_httpx_error(error), self._proxy) from None
        return body.response(reply.status, httpx.Headers(reply.raw_headers))

    async def _pool(self) -> "_Pool":
        loop = asyncio.get_running_loop()
        pool = self._pools.get(loop)
        if pool is None or pool.session.closed:
            self._drop_old_pools()
            pool = self._pools[loop] = _Pool(loop, self._context)
            await anext(pool.lifetime)
        return pool

    def _drop_old_pools(self) -> None:
        """A client may outlive many loops. A dropped pool closes itself once no request is using it."""
        loops = list(self._pools)
        closed = [loop for loop in loops if loop.is_closed()]
        stopped = [loop for loop in loops if not loop.is_running() and not loop.is_closed()]
        for loop in closed + stopped[:-MAX_STOPPED_LOOPS]:
            self._pools.pop(loop, None)

    async def aclose(self) -> None:
        """Close the running loop's connections."""
        if pool := self._pools.pop(asyncio.get_running_loop(), None):
            await pool.lifetime.aclose()


class _Pool:
    """One event loop's connections. They close when the loop ends or the pool is dropped, if nobody closes them."""

    def __init__(self, loop: asyncio.AbstractEventLoop, context: ssl.SSLContext | None) -> None:
        self.session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=context or True),
            cookie_jar=aiohttp.DummyCookieJar(),
            response_class=_ResponseWithoutRetry,
            auto_decompress=False,
            max_field_size=_MAX_HEADER_BYTES,
        )
        self.free_connections = asyncio.Semaphore(POOL_SIZE)
        self.lifetime = _close_with_the_loop(self.session)
        weakref.finalize(self, _close_without_the_loop, self.session, self.lifetime, loop, os.getpid())


async def _close_with_the_loop(session: aiohttp.ClientSession) -> AsyncGenerator[None, None]:
    """asyncio closes a generator that is dropped while its loop runs, and all the others as `asyncio.run` ends."""
    try:
        yield
    finally:
        await session.close()


def _close_without_the_loop(
    session: aiohttp.ClientSession, lifetime: AsyncGenerator[None, None], loop: asyncio.AbstractEventLoop, pid: int
) -> None:
    """A loop that has stopped may never run `session.close()`, and aiohttp has no public way to close without one."""
    # A forked child shares the loop's selector with its parent, so closing there would stall the parent.
    if session.connector and not loop.is_running() and pid == os.getpid():
        session.connector._close()
        # Nothing is left to wait for, so the generator ends in one step. Left to the loop, it would end in a warning.
        with suppress(StopIteration):
            lifetime.aclose().__await__().send(None)


class _ResponseWithoutRetry(aiohttp.ClientResponse):
    """aiohttp resends a request after these two errors. Unseen, that would turn a DELETE that worked into a 404."""

    async def start(self, connection: Any) -> aiohttp.ClientResponse:
        try:
            return await super().start(connection)
        except (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError) as error:
            raise aiohttp.ClientConnectionError(str(error)) from error


def _as_httpx_error(error: Exception) -> httpx.RequestError:
    if isinstance(error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError | aiohttp.ClientHttpProxyError):
        return httpx.ConnectError(str(error))
    if isinstance(error, TimeoutError):
        return httpx.ReadTimeout(str(error))
    return httpx.ReadError(str(error))
