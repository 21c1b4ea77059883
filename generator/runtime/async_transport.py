"""The asyncio httpx transport, on aiohttp's pool. docs/architecture.md says why it is not httpx's own."""

import asyncio
from collections.abc import AsyncGenerator
from ssl import SSLContext

import aiohttp
from aiohttp.http_exceptions import ContentEncodingError
from yarl import URL

from ._httpx import httpx
from .network import POOL_SIZE, Body, naming_proxy, proxy_for, ssl_context

# Held here so that a dropped client's session is closed by its generator, and not collected with a warning.
_unclosed: set[aiohttp.ClientSession] = set()


class AsyncTransport(httpx.AsyncBaseTransport):
    def __init__(self, url: str, verify_ssl: bool | str | SSLContext) -> None:
        self._proxy = proxy_for(httpx.URL(url))
        self._ssl = ssl_context(verify_ssl) if url.startswith("https") else True
        # A session belongs to one loop, and one client may outlive several.
        self._sessions: dict[asyncio.AbstractEventLoop, tuple[aiohttp.ClientSession, AsyncGenerator[None]]] = {}
        self._turns: dict[asyncio.AbstractEventLoop, asyncio.Semaphore] = {}

    async def _keep_session(
        self, loop: asyncio.AbstractEventLoop, session: aiohttp.ClientSession
    ) -> AsyncGenerator[None]:
        """A loop finalises its generators as it ends, which closes the session of a client that nobody closed."""
        _unclosed.add(session)
        try:
            yield
        finally:
            _unclosed.remove(session)
            del self._sessions[loop], self._turns[loop]
            await session.close()

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        loop = asyncio.get_running_loop()
        if loop not in self._sessions:
            session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0, ssl=self._ssl),
                cookie_jar=aiohttp.DummyCookieJar(),
                max_field_size=2**16,  # As in the blocking transport.
                proxy=str(self._proxy) if self._proxy else None,
            )
            # aiohttp would repeat a lost DELETE unseen, so that its 404 read as a failure. It has no public switch.
            session._retry_connection = False
            self._sessions[loop] = session, self._keep_session(loop, session)
            self._turns[loop] = asyncio.Semaphore(POOL_SIZE)
            await anext(self._sessions[loop][1])
        session = self._sessions[loop][0]
        timeout = request.extensions["timeout"]
        try:
            # Queueing here, and not in the connector, keeps the wait for a turn out of the request's timeout.
            async with (
                self._turns[loop],
                session.request(
                    request.method,
                    URL(str(request.url), encoded=True),
                    data=request.read() or None,
                    headers=[(name.decode(), value.decode()) for name, value in request.headers.raw],
                    timeout=aiohttp.ClientTimeout(total=timeout["read"], connect=timeout["connect"]),
                    allow_redirects=False,
                ) as response,
            ):
                body = Body(response.content_length)
                while chunk := await response.content.readany():
                    body.add(chunk)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise naming_proxy(_translate(error), self._proxy) from None
        return body.response(response.status, response.headers.items())

    async def aclose(self) -> None:
        if kept := self._sessions.get(asyncio.get_running_loop()):
            await kept[1].aclose()


def _translate(error: Exception) -> httpx.RequestError:
    if isinstance(error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError | aiohttp.ClientHttpProxyError):
        return httpx.ConnectError(str(error))
    if isinstance(error, TimeoutError):
        return httpx.ReadTimeout(str(error))
    if isinstance(error.__cause__, ContentEncodingError):
        return httpx.DecodingError(str(error))
    return httpx.ReadError(str(error))
