# Written by `make generate` from generator/runtime/client.py. Do not edit.
"""The client that every endpoint takes: settings, connections and the retry loop."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import urlsplit

from .errors import AdocError, APIError, ConfigError
from .retry import RetryConfig, cancel_event

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx

    from .exchange import Exchange
    from .operation import Call


class Connections:
    """The transports of a client and its copies, each opened at its first request."""

    def __init__(self, url: str, verify_ssl: bool | str | SSLContext, given: object) -> None:
        self._url, self._verify_ssl, self._given = url, verify_ssl, given

    @cached_property
    def blocking(self) -> Any:
        from .transport import BlockingTransport

        return self._given_with("handle_request") or BlockingTransport(self._url, self._verify_ssl)

    @cached_property
    def asynchronous(self) -> Any:
        from .async_transport import AsyncTransport

        return self._given_with("handle_async_request") or AsyncTransport(self._url, self._verify_ssl)

    def _given_with(self, method: str) -> object:
        if self._given is not None and not hasattr(self._given, method):
            raise ConfigError(f"This call needs a transport with {method}, which {type(self._given).__name__} lacks")
        return self._given


class Client:
    """Sends operations to one server. It touches no network until the first, and is safe across threads and forks.

    Args:
        url: The server, without any service's base path.
        credentials: Headers that hold secrets. They never appear in `repr`, errors or logs.
        headers: Other headers for every request.
        verify_ssl: False, a CA file or folder, or an `SSLContext`.
        timeout: Seconds for one try, from sending to the last byte of the answer.
        connect_timeout: Seconds to open a connection.
        retry: When to try again.
        transport: An httpx transport to use in place of the built-in ones.
    """

    def __init__(
        self,
        url: str,
        *,
        credentials: Mapping[str, str] | None = None,
        headers: Mapping[str, str] | None = None,
        verify_ssl: bool | str | os.PathLike[str] | SSLContext = True,
        timeout: float = 30.0,
        connect_timeout: float = 5.0,
        retry: RetryConfig | None = None,
        transport: httpx.BaseTransport | httpx.AsyncBaseTransport | None = None,
    ) -> None:
        for name, seconds in (("timeout", timeout), ("connect_timeout", connect_timeout)):
            if not (isinstance(seconds, int | float) and 0 < seconds < 1e9):
                raise ConfigError(f"{name} must be a finite number of seconds above zero, not {seconds!r}")
        self.url = clean_url(url)
        self.timeout, self.connect_timeout = timeout, connect_timeout
        self.retry = RetryConfig() if retry is None else _checked(retry)
        self.headers = _clean_headers({"User-Agent": "adoc-client", "Accept": "application/json", **(headers or {})})
        self._credentials = _clean_headers(credentials or {})
        trust = os.fspath(verify_ssl) if isinstance(verify_ssl, os.PathLike) else verify_ssl
        self._connections = Connections(self.url, trust, transport)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.url!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"{type(self).__name__} holds credentials, so it cannot be pickled")

    def __deepcopy__(self, memo: object) -> Self:
        return self  # Copies of a handle share its connections and keys.

    @property
    def fingerprint(self) -> str:
        """A hash of the first credential (ADOC's access key), which tells accounts apart and can be stored."""
        from hashlib import sha256

        return sha256(next(iter(self._credentials.values()), "").encode()).hexdigest()[:16]

    def with_retry(self, retry: RetryConfig | None) -> Self:
        """A copy on the same connections with other retry settings."""
        return self if retry is None else self._copy(retry=_checked(retry))

    def with_credentials(self, credentials: Mapping[str, str]) -> Self:
        """A copy on the same connections with other credentials."""
        return self._copy(_credentials=_clean_headers(credentials))

    def _copy(self, **changes: object) -> Self:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy

    def authorize(self, request: httpx.Request) -> None:
        """Called before each try. A service that signs its requests overrides this."""

    def error_for(self, error: APIError, response: httpx.Response) -> APIError:
        """Called with each refusal, typed by status. A service with error codes of its own overrides this."""
        return error

    def _secrets(self) -> Iterable[str | None]:
        """What `redact` hides. A service that holds other secrets overrides this."""
        return [value.removeprefix("Bearer ") for value in self._credentials.values()]

    def redact(self, text: str) -> str:
        """Remove the credentials from text that came from outside."""
        for secret in self._secrets():
            if secret and len(secret) >= 4:  # Anything shorter is a placeholder, and would match ordinary words.
                text = text.replace(secret, "***")
        return text

    def prepare(self) -> None:
        """Do now the imports and set-up of a first blocking call, so that a background thread never has to."""
        from . import exchange  # noqa: F401

        _ = self._connections.blocking

    def send(self, call: Call) -> Any:
        """Perform a call and return its decoded answer."""
        exchange = self._exchange(call)
        while True:
            try:
                with exchange.attempt() as request:
                    response = self._connections.blocking.handle_request(request)
                    response.read()
                    return exchange.answer(response)
            except AdocError as error:
                pause, stop = exchange.pause_after(error), cancel_event.get()
                if stop is None:
                    time.sleep(pause)
                elif stop.wait(pause):
                    raise

    async def asend(self, call: Call) -> Any:
        """The asyncio form of `send`."""
        from asyncio import sleep

        exchange = self._exchange(call)
        while True:
            try:
                with exchange.attempt() as request:
                    response = await self._connections.asynchronous.handle_async_request(request)
                    await response.aread()
                    return exchange.answer(response)
            except AdocError as error:
                await sleep(exchange.pause_after(error))
                if (stop := cancel_event.get()) and stop.is_set():
                    raise

    def _exchange(self, call: Call) -> Exchange:
        from .exchange import Exchange

        return Exchange(self, call, {**self.headers, **self._credentials})

    def close(self) -> None:
        """Close the blocking connections. A later request opens new ones."""
        if transport := vars(self._connections).get("blocking"):
            transport.close()

    async def aclose(self) -> None:
        """Close the running loop's connections. A later request opens new ones."""
        if transport := vars(self._connections).get("asynchronous"):
            await transport.aclose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def _checked(retry: RetryConfig) -> RetryConfig:
    if not (isinstance(retry, RetryConfig) and all(isinstance(one, int | float) and one >= 0 for one in retry)):
        raise ConfigError(f"Retries are set by a RetryConfig of numbers that are zero or more, not by {retry!r}")
    return retry


def clean_url(url: str, name: str = "The URL") -> str:
    """Check a server's URL and strip its trailing slash. Errors do not repeat it, as it may hold a password."""
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and " " not in parts.netloc
    except ValueError:
        usable = False
    if not usable:
        raise ConfigError(f"{name} must look like https://host, with an optional port and path")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ConfigError(f"{name} cannot hold a user name, a password, a query or a fragment")
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"


def _clean_headers(headers: Mapping[str, str]) -> dict[str, str]:
    cleaned = {name: value.strip() for name, value in headers.items()}
    for name, value in cleaned.items():
        if not (value and value.isascii() and value.isprintable()):
            raise ConfigError(f"The value for {name} is empty, or holds a line break or a character outside ASCII")
    return cleaned
