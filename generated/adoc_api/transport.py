# Written by `make generate` from generator/runtime/transport.py. Do not edit.
"""The blocking httpx transport, on urllib3's pool. docs/architecture.md says why it is not httpx's own."""

import os
import time
from ssl import SSLContext
from typing import Any

import urllib3
from urllib3 import exceptions

from ._httpx import httpx
from .network import POOL_SIZE, Body, naming_proxy, proxy_for, ssl_context

_CHUNK_BYTES = 2**20
#: Gateways drop an idle connection without a word, and urllib3 has no idle limit, so a pool is replaced at this age.
POOL_SECONDS = 30.0


class BlockingTransport(httpx.BaseTransport):
    def __init__(self, url: str, verify_ssl: bool | str | SSLContext) -> None:
        self._url = httpx.URL(url)
        self._proxy = proxy_for(self._url)
        self._options: dict[str, Any] = {"maxsize": POOL_SIZE}
        if self._url.scheme == "https":
            context = ssl_context(verify_ssl)
            self._options |= {"ssl_context": context, "cert_reqs": context.verify_mode}
        # A forked child must not share its parent's sockets, so pools are kept by process.
        self._pools: dict[int, tuple[urllib3.HTTPConnectionPool, float]] = {}

    def _pool(self) -> urllib3.HTTPConnectionPool:
        pool, expires = self._pools.get(os.getpid(), (None, 0))
        if pool is None or time.monotonic() >= expires:
            pool = self._open_pool()  # The old one closes itself when its last request has ended.
            self._pools[os.getpid()] = pool, time.monotonic() + POOL_SECONDS
        return pool

    def _open_pool(self) -> urllib3.HTTPConnectionPool:
        manager = urllib3.PoolManager(**self._options)
        if proxy := self._proxy:
            login = urllib3.make_headers(
                proxy_basic_auth=f"{proxy.username}:{proxy.password}" if proxy.userinfo else None
            )
            manager = urllib3.ProxyManager(str(proxy.copy_with(userinfo=b"")), proxy_headers=login, **self._options)
        return manager.connection_from_url(str(self._url))

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        pool = self._pool()
        timeout = request.extensions["timeout"]
        end = time.monotonic() + timeout["read"]
        forwarded = self._proxy and self._url.scheme == "http"
        headers = {name.decode(): value.decode() for name, value in request.headers.raw}
        try:
            response = pool.urlopen(
                request.method,
                str(request.url) if forwarded else request.url.raw_path.decode(),
                body=request.read() or None,
                headers={**headers, "Accept-Encoding": "gzip"},
                timeout=urllib3.Timeout(connect=timeout["connect"], read=timeout["read"]),
                retries=False,
                redirect=False,
                assert_same_host=False,
                preload_content=False,
            )
            try:
                if response.status < 200:  # http.client stops here, and would give the real answer to the next request.
                    raise httpx.ReadError(f"HTTP {response.status} came in place of an answer")
                body = Body(response.length_remaining)
                while chunk := response.read1(_CHUNK_BYTES, decode_content=True):
                    body.add(chunk)
                    if time.monotonic() > end:
                        raise httpx.ReadTimeout("the answer came too slowly")
            except BaseException:
                response.close()
                raise
            finally:
                response.release_conn()
        except exceptions.HTTPError as error:
            raise naming_proxy(_translate(error), self._proxy) from None
        return body.response(response.status, response.headers.items())

    def close(self) -> None:
        if kept := self._pools.pop(os.getpid(), None):
            kept[0].close()


def _translate(error: exceptions.HTTPError) -> httpx.RequestError:
    if isinstance(error, exceptions.ProxyError) and isinstance(error.original_error, ConnectionError):
        # urllib3 says "unable to connect" even when the proxy hung up after it had taken the request.
        return httpx.ReadError(str(error.original_error))
    if isinstance(error, exceptions.ConnectTimeoutError | exceptions.ProxyError | exceptions.ClosedPoolError):
        return httpx.ConnectError(str(error.__cause__ or error))
    if isinstance(error, exceptions.TimeoutError):
        return httpx.ReadTimeout(str(error))
    if isinstance(error, exceptions.DecodeError):
        return httpx.DecodingError(str(error))
    return httpx.ReadError(str(error.args[-1]))
