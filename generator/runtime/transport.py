"""The default blocking transport: httpx's own, with a deadline for the whole request and a limit on the answer."""

import os
import ssl
import weakref
from collections import deque
from contextlib import closing, suppress
from typing import Any, cast

import httpcore

from ._httpx import httpx
from .network import ACCEPT_ENCODING, IDLE_SECONDS, POOL_SIZE, Body, name_proxy, proxy_for, ssl_context
from .retry import deadline, time_left

# A long body is written in pieces, so that a server which reads slowly cannot outlast the deadline either.
_WRITE_BYTES = 2**16


class BlockingTransport(httpx.BaseTransport):
    """Sends each request through an `httpx.HTTPTransport` that no other thread is using.

    One httpx transport shared by many threads checks all of its connections, under a lock, for every request.

    Args:
        url: The server, which decides the proxy.
        verify_ssl: Which certificates to trust, as for `Client`.
    """

    def __init__(self, url: str, verify_ssl: bool | str | ssl.SSLContext) -> None:
        self._proxy = proxy_for(httpx.URL(url))
        self._verify_ssl = verify_ssl
        self._is_https = url.startswith("https")
        # Made once, and here, since a child that is forked while a thread makes one inherits OpenSSL's locks. httpx
        # wants one for plain HTTP too, which needs no certificates.
        self._context = self._new_context()
        # Kept by process id, because a forked child must not use its parent's sockets.
        self._idle: dict[int, deque[httpx.HTTPTransport]] = {}
        weakref.finalize(self, _close_idle, self._idle).atexit = False

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        """Send a request and read its whole answer, within the request's read timeout."""
        request.headers["Accept-Encoding"] = ACCEPT_ENCODING
        idle = self._idle.setdefault(os.getpid(), deque())
        try:
            transport = idle.pop()
        except IndexError:
            transport = self._new_transport()
        try:
            with deadline(request.extensions["timeout"]["read"]), closing(transport.handle_request(request)) as reply:
                body = Body(int(reply.headers.get("Content-Length", 0)))
                for chunk in cast(httpx.SyncByteStream, reply.stream):
                    body.add(chunk)
            return body.response(reply.status_code, reply.headers)
        except httpx.RequestError as error:
            raise name_proxy(error, self._proxy) from None
        finally:
            if len(idle) < POOL_SIZE:
                idle.append(transport)
            else:
                transport.close()

    def _new_context(self) -> ssl.SSLContext:
        return ssl_context(self._verify_ssl if self._is_https else False)

    def _new_transport(self) -> httpx.HTTPTransport:
        if not isinstance(self._context, ssl.SSLContext):
            self._context = self._new_context()  # gevent has patched `ssl` since, which breaks old contexts.
        proxy = self._proxy and httpx.Proxy(
            self._proxy, ssl_context=self._context if self._is_https and self._proxy.scheme == "https" else None
        )
        transport = httpx.HTTPTransport(
            verify=self._context, proxy=proxy, limits=httpx.Limits(keepalive_expiry=IDLE_SECONDS)
        )
        # httpx has no argument for httpcore's `network_backend`.
        transport._pool._network_backend = _DeadlineBackend()
        return transport

    def close(self) -> None:
        """Close this process's idle connections."""
        _close_idle(self._idle)


def _close_idle(idle_by_process: dict[int, deque[httpx.HTTPTransport]]) -> None:
    idle = idle_by_process.get(os.getpid(), deque())
    with suppress(IndexError):
        while True:
            idle.pop().close()


class _DeadlineBackend(httpcore.SyncBackend):
    """Opens connections that keep to the current `deadline`."""

    def connect_tcp(self, *args: Any, **kwargs: Any) -> httpcore.NetworkStream:
        return _DeadlineStream(super().connect_tcp(*args, **kwargs))


class _DeadlineStream(httpcore.NetworkStream):
    """httpx's timeouts start again at each read, so alone they never end an answer that trickles in.

    The headers of a POST or a PUT wait for its body, so that both go in one write.
    """

    def __init__(self, stream: httpcore.NetworkStream) -> None:
        self._stream, self._unsent = stream, b""

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        is_headers = not self._unsent and buffer.startswith((b"POST ", b"PUT "))
        self._unsent += buffer
        if not is_headers:
            self._flush()

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        if self._unsent:
            self._flush()
        return self._stream.read(max_bytes, _seconds_left(httpcore.ReadTimeout))

    def _flush(self) -> None:
        content, self._unsent = self._unsent, b""
        for start in range(0, len(content), _WRITE_BYTES):
            self._stream.write(content[start : start + _WRITE_BYTES], _seconds_left(httpcore.WriteTimeout))

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        return _DeadlineStream(self._stream.start_tls(ssl_context, server_hostname, timeout))

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)

    def close(self) -> None:
        self._stream.close()


def _seconds_left(timeout_error: type[httpcore.TimeoutException]) -> float:
    if (seconds := time_left()) <= 0:
        raise timeout_error("timed out")
    return seconds
