"""What both built-in transports share: trust, proxies and the limit on an answer's size."""

import os
import ssl
from collections.abc import Iterable
from urllib.request import getproxies, proxy_bypass

from ._httpx import httpx
from .errors import ConfigError

MAX_RESPONSE_BYTES = 256 * 2**20
#: Open connections kept for one client.
POOL_SIZE = 128
CA_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE")


def ssl_context(verify_ssl: bool | str | ssl.SSLContext) -> ssl.SSLContext:
    """Trust what was asked for; else what the environment names; else certifi's CAs and the system's."""
    if isinstance(verify_ssl, ssl.SSLContext):
        return verify_ssl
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


def naming_proxy(error: httpx.RequestError, proxy: httpx.URL | None) -> httpx.RequestError:
    """A proxy comes from the environment, where it is easily forgotten."""
    if proxy:
        error.args = (f"{error} (through the proxy {proxy.netloc.decode()}; NO_PROXY exempts a host)",)
    return error


def _in_networks(host: str, no_proxy: str) -> bool:
    from contextlib import suppress
    from ipaddress import ip_address, ip_network

    for entry in no_proxy.split(","):
        with suppress(ValueError):
            if ip_address(host) in ip_network(entry.strip(), strict=False):
                return True
    return False


class Body:
    """Collects an answer's decompressed bytes, up to the limit."""

    def __init__(self, declared_length: int | None) -> None:
        self._chunks: list[bytes] = []
        self._size = 0
        self._check(declared_length or 0)

    def add(self, chunk: bytes) -> None:
        self._chunks.append(chunk)
        self._size += len(chunk)
        self._check(self._size)

    @staticmethod
    def _check(size: int) -> None:
        if size > MAX_RESPONSE_BYTES:
            raise httpx.DecodingError(f"it is over the limit of {MAX_RESPONSE_BYTES // 2**20} MiB")

    def response(self, status: int, headers: Iterable[tuple[str, str]]) -> httpx.Response:
        kept = [(name, value.encode(errors="replace")) for name, value in headers if name.lower() != "content-encoding"]
        return httpx.Response(status, headers=kept, stream=httpx.ByteStream(b"".join(self._chunks)))  # type: ignore[arg-type]
