"""What both built-in transports share: trust, proxies and the limit on an answer's size."""

import gzip
import io
import os
import ssl
import zlib
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import cast
from urllib.request import getproxies, proxy_bypass

from ._httpx import httpx
from .errors import ConfigError

MAX_RESPONSE_BYTES = 256 * 2**20
#: Open connections kept for one client.
POOL_SIZE = 128
#: Gateways drop an idle connection without a word, so one that has waited this many seconds is not used again.
IDLE_SECONDS = 30.0
ACCEPT_ENCODING = "gzip"
CA_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE")


def ssl_context(verify_ssl: bool | str | ssl.SSLContext) -> ssl.SSLContext:
    """Trust what was asked for; else what the environment names; else certifi's CAs and the system's."""
    if hasattr(verify_ssl, "wrap_socket"):  # Not `isinstance`: gevent replaces the class `ssl.SSLContext`.
        return cast(ssl.SSLContext, verify_ssl)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if verify_ssl is False:
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        return context
    settings = {"verify_ssl": verify_ssl, **{name: os.environ.get(name) for name in CA_VARIABLES}}
    for name, path in settings.items():
        if path and isinstance(path, str):
            try:
                context.load_verify_locations(**{"capath" if os.path.isdir(path) else "cafile": path})
            except OSError as error:
                raise ConfigError(f"{name} names {path}, which cannot be read as CA certificates: {error}") from None
            return context
    import certifi

    context.load_verify_locations(certifi.where())
    context.load_default_certs()
    return context


def proxy_for(url: httpx.URL) -> httpx.URL | None:
    """The proxy that the environment sets for a server, read as `requests` reads it."""
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(url.netloc.decode()) or _in_networks(url.host, proxies.get("no", "")):
        return None
    try:
        found = httpx.URL(proxy if "://" in proxy else f"http://{proxy}")
    except httpx.InvalidURL:  # Its message may hold a part of the password.
        raise ConfigError("The proxy in the environment is not a URL. Percent-encode its password, if any") from None
    if found.scheme not in ("http", "https"):
        raise ConfigError(f"A {found.scheme} proxy needs a transport of your own: pass transport=")
    return found


def name_proxy(error: httpx.RequestError, proxy: httpx.URL | None) -> httpx.RequestError:
    """Add the proxy to an error's message. It comes from the environment, where it is easily forgotten."""
    if proxy:
        error.args = (f"{error} (through the proxy {proxy.netloc.decode()}; NO_PROXY exempts a host)",)
    return error


def _in_networks(host: str, no_proxy: str) -> bool:
    for entry in no_proxy.split(","):
        with suppress(ValueError):
            if ip_address(host) in ip_network(entry.strip(), strict=False):
                return True
    return False


class Body:
    """Collects an answer's bytes, and refuses more than `MAX_RESPONSE_BYTES`, before or after decompression.

    Args:
        declared_length: The answer's Content-Length, or 0.
    """

    def __init__(self, declared_length: int) -> None:
        _check_size(declared_length)
        self._chunks: list[bytes] = []
        self._size = 0

    def add(self, chunk: bytes) -> None:
        """Take the next bytes, as they came."""
        self._chunks.append(chunk)
        self._size += len(chunk)
        _check_size(self._size)

    def content(self) -> bytes:
        """Return the bytes taken so far."""
        return b"".join(self._chunks)

    def response(self, status: int, headers: httpx.Headers) -> httpx.Response:
        """Return the whole answer, decompressed."""
        content = self.content()
        if "Content-Encoding" in headers:
            content = _decompress(content, headers.pop("Content-Encoding"))
        return httpx.Response(status, headers=headers, stream=httpx.ByteStream(content))


def _decompress(content: bytes, encoding: str) -> bytes:
    """httpx's decoder has no limit, and stops after the first member of a gzip stream."""
    if encoding.lower() not in ("gzip", "x-gzip"):
        return content
    body = Body(0)
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            while chunk := file.read(2**18):
                body.add(chunk)
    except (OSError, EOFError, zlib.error) as error:
        raise httpx.DecodingError(str(error)) from None
    return body.content()


def _check_size(size: int) -> None:
    if size > MAX_RESPONSE_BYTES:
        raise httpx.DecodingError(f"it is over the limit of {MAX_RESPONSE_BYTES // 2**20} MiB")
