# Written by `make generate` from generator/runtime/transport.py. Do not edit.
"""The blocking httpx transport, on `http.client`. docs/architecture.md says why it is not httpx's own."""

import os
import ssl
import weakref
import zlib
from collections import deque
from collections.abc import Iterable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from time import monotonic

from ._httpx import httpx
from .network import POOL_SIZE, Body, naming_proxy, proxy_for, ssl_context

#: Gateways drop an idle connection without a word, so one that has waited this many seconds is not used again.
IDLE_SECONDS = 30.0
_CHUNK_BYTES = 2**16


class BlockingTransport(httpx.BaseTransport):
    def __init__(self, url: str, verify_ssl: bool | str | ssl.SSLContext) -> None:
        self._url = httpx.URL(url)
        self._proxy = proxy_for(self._url)
        self._context = ssl_context(verify_ssl) if self._url.scheme == "https" else None
        # A forked child must not share its parent's sockets, so pools are kept by process.
        self._pools: dict[int, httpx.BaseTransport] = {}
        self._pool()

    def _pool(self) -> httpx.BaseTransport:
        if not (pool := self._pools.get(os.getpid())):
            pool = _Proxied(self._proxy, self._context) if self._proxy else _Direct(self._url, self._context)
            self._pools[os.getpid()] = pool
        return pool

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        return self._pool().handle_request(request)

    def close(self) -> None:
        if pool := self._pools.pop(os.getpid(), None):
            pool.close()


class _Direct(httpx.BaseTransport):
    def __init__(self, url: httpx.URL, context: ssl.SSLContext | None) -> None:
        self._address = url.raw_host.decode(), url.port or (443 if context else 80)
        self._context = context
        self._idle: deque[tuple[HTTPConnection, float]] = deque()
        weakref.finalize(self, _close_all, self._idle).atexit = False

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        timeout = request.extensions["timeout"]
        end = monotonic() + timeout["read"]
        headers = {name.decode(): value for name, value in request.headers.raw} | {"Accept-Encoding": b"gzip"}
        connection, reusable = self._reuse() or self._connect(timeout["connect"]), False
        try:
            connection.sock.settimeout(timeout["read"])
            connection.request(request.method, request.url.raw_path.decode(), request.read() or None, headers)
            with connection.getresponse() as reply:
                if reply.status < 200:  # http.client stops here, and would give the real answer to the next request.
                    raise httpx.ReadError(f"HTTP {reply.status} came in place of an answer")
                chunks: Iterable[bytes] = iter(lambda: reply.read1(_CHUNK_BYTES), b"")
                if reply.getheader("Content-Encoding") == "gzip":
                    chunks = map(zlib.decompressobj(zlib.MAX_WBITS | 16).decompress, chunks)
                body = _collect(chunks, reply.length, end)
                if reply.length:
                    raise httpx.ReadError("the answer was cut off")
            reusable = not reply.will_close and len(self._idle) < POOL_SIZE
            return body.response(reply.status, reply.getheaders())
        except TimeoutError as error:
            raise httpx.ReadTimeout(str(error)) from None
        except (OSError, HTTPException) as error:
            raise httpx.ReadError(str(error)) from None
        except zlib.error as error:
            raise httpx.DecodingError(str(error)) from None
        finally:
            if reusable:
                self._idle.append((connection, monotonic()))
            else:
                connection.close()

    def _reuse(self) -> HTTPConnection | None:
        with suppress(IndexError):
            while True:
                connection, since = self._idle.pop()
                if monotonic() - since < IDLE_SECONDS and _is_quiet(connection):
                    return connection
                connection.close()
        return None

    def _connect(self, seconds: float) -> HTTPConnection:
        if self._context:
            connection: HTTPConnection = HTTPSConnection(*self._address, timeout=seconds, context=self._context)
        else:
            connection = HTTPConnection(*self._address, timeout=seconds)
        try:
            connection.connect()
        except (OSError, UnicodeError) as error:
            connection.close()
            raise httpx.ConnectError(str(error)) from None
        return connection

    def close(self) -> None:
        _close_all(self._idle)


class _Proxied(httpx.BaseTransport):
    """httpx's own transport, which knows every kind of proxy."""

    def __init__(self, proxy: httpx.URL, context: ssl.SSLContext | None) -> None:
        self._proxy = proxy
        limits = httpx.Limits(max_connections=POOL_SIZE, keepalive_expiry=IDLE_SECONDS)
        route = httpx.Proxy(proxy, ssl_context=context if proxy.scheme == "https" else None)
        self._transport = httpx.HTTPTransport(verify=context or True, proxy=route, limits=limits)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        end = monotonic() + request.extensions["timeout"]["read"]
        request.headers["Accept-Encoding"] = "gzip"
        try:
            with closing(self._transport.handle_request(request)) as reply:
                body = _collect(reply.iter_bytes(), int(reply.headers.get("Content-Length", 0)), end)
        except httpx.RequestError as error:
            raise naming_proxy(error, self._proxy) from None
        return body.response(reply.status_code, reply.headers.multi_items())

    def close(self) -> None:
        self._transport.close()


def _collect(chunks: Iterable[bytes], declared_length: int | None, end: float) -> Body:
    body = Body(declared_length)
    for chunk in chunks:
        body.add(chunk)
        if monotonic() > end:
            raise httpx.ReadTimeout("the answer came too slowly")
    return body


def _is_quiet(connection: HTTPConnection) -> bool:
    """An idle connection has nothing to read, unless the server has closed it."""
    try:
        connection.sock.settimeout(0)
        connection.sock.recv(1)
    except OSError as error:
        return isinstance(error, BlockingIOError | ssl.SSLWantReadError)
    return False


def _close_all(idle: deque[tuple[HTTPConnection, float]]) -> None:
    with suppress(IndexError):
        while True:
            idle.pop()[0].close()
