# Written by `make generate` from generator/runtime/client.py. Do not edit.
"""The client that every endpoint takes: settings, connections and the retry loop."""

from __future__ import annotations

import os
import time
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeAlias
from urllib.parse import urlsplit

from .errors import AdocError, APIError, ConfigError
from .retry import RetryConfig, cancel_event

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx

    from .exchange import Exchange
    from .operation import Call

#: Which certificates to trust: True for the usual ones, a CA file or folder, an `SSLContext`, or False for any.
VerifySsl: TypeAlias = "bool | str | os.PathLike[str] | SSLContext"
#: An httpx transport to use in place of the built-in ones.
Transport: TypeAlias = "httpx.BaseTransport | httpx.AsyncBaseTransport"


class _Transports:
    """The transports of a client and its copies, each opened at its first request."""

    def __init__(self, url: str, verify_ssl: bool | str | SSLContext, given: Any) -> None:
        self._url, self._verify_ssl, self._given = url, verify_ssl, given

    @cached_property
    def blocking(self) -> Any:
        if self._given is None:
            from .transport import BlockingTransport

            return BlockingTransport(self._url, self._verify_ssl)
        if not hasattr(self._given, "handle_request"):
            raise ConfigError(
                f"This call needs a transport with handle_request, which {type(self._given).__name__} lacks"
            )
        return self._given

    @cached_property
    def asynchronous(self) -> Any:
        if self._given is None:
            from .async_transport import AsyncTransport

            return AsyncTransport(self._url, self._verify_ssl)
        if hasattr(self._given, "handle_async_request"):
            return self._given
        from .threads import ThreadedTransport

        return ThreadedTransport(self.blocking)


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

    Raises:
        ConfigError: A setting is unusable.

    Example:
        client = Client("https://adoc.example.com", credentials={"accessKey": "...", "secretKey": "..."})
        admin.get_build_details.sync(client=client)
    """

    def __init__(
        self,
        url: str,
        *,
        credentials: Mapping[str, str] | None = None,
        headers: Mapping[str, str] | None = None,
        verify_ssl: VerifySsl = True,
        timeout: float = 30.0,
        connect_timeout: float = 5.0,
        retry: RetryConfig | None = None,
        transport: Transport | None = None,
    ) -> None:
        for name, seconds in (("timeout", timeout), ("connect_timeout", connect_timeout)):
            if not (isinstance(seconds, int | float) and 0 < seconds < 1e9):
                raise ConfigError(f"{name} must be a finite number of seconds above zero, not {seconds!r}")
        self.url = clean_url(url)
        self.timeout, self.connect_timeout = timeout, connect_timeout
        self.retry = RetryConfig() if retry is None else _checked_retry(retry)
        self.headers = _clean_headers({"User-Agent": "adoc-client", "Accept": "application/json", **(headers or {})})
        self._credentials = _clean_headers(credentials or {})
        self.verify_ssl = os.fspath(verify_ssl) if isinstance(verify_ssl, os.PathLike) else verify_ssl
        self.transport = transport
        self._transports = _Transports(self.url, self.verify_ssl, transport)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.url!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"{type(self).__name__} holds credentials, so it cannot be pickled")

    def __copy__(self) -> Self:
        return self._copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self  # Copies of a handle share its connections and keys.

    @property
    def fingerprint(self) -> str:
        """A hash of the first credential (ADOC's access key), which tells accounts apart and can be stored."""
        return _digest(next(iter(self._credentials.values()), ""))[:16]

    @property
    def connection_key(self) -> Hashable:
        """A value that is equal for clients which reach one server in the same way. It shows no secret."""
        credentials = _digest(repr(self._credentials))
        return self.url, credentials, self.verify_ssl, self.timeout, self.connect_timeout, id(self.transport)

    def with_retry(self, retry: RetryConfig | None) -> Self:
        """Return a copy that shares this client's connections and has other retry settings.

        Args:
            retry: The new settings. None keeps the present ones.

        Raises:
            ConfigError: `retry` is not a usable `RetryConfig`.
        """
        return self if retry is None else self._copy(retry=_checked_retry(retry))

    def with_credentials(self, credentials: Mapping[str, str]) -> Self:
        """Return a copy that shares this client's connections and has other credentials.

        Args:
            credentials: Headers that hold secrets, by name.

        Raises:
            ConfigError: A value cannot be sent in a header.
        """
        return self._copy(_credentials=_clean_headers(credentials))

    def _copy(self, **changes: object) -> Self:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy

    def authorize(self, request: httpx.Request) -> None:
        """Do nothing. It is called before each try, for a subclass that signs its requests.

        Args:
            request: The request, which may be changed in place.
        """

    def error_for(self, error: APIError, response: httpx.Response) -> APIError:
        """Choose the error for a refusal. A subclass whose service has error codes of its own overrides this.

        Args:
            error: The error that the HTTP status stands for.
            response: The refusal.

        Returns:
            The error to raise. One with a `code` counts as the service's own answer.
        """
        return error

    def _secrets(self) -> Iterable[str | None]:
        """What `redact` hides. A service that holds other secrets overrides this."""
        return [value.removeprefix("Bearer ") for value in self._credentials.values()]

    def redact(self, text: str) -> str:
        """Return text with each credential replaced by `***`.

        Args:
            text: Anything that came from outside, such as a server's message.
        """
        for secret in self._secrets():
            if secret and len(secret) >= 4:  # Anything shorter is a placeholder, and would match ordinary words.
                text = text.replace(secret, "***")
        return text

    def prepare(self) -> None:
        """Do the imports and set-up of a first blocking call now, so that a background thread never has to.

        Raises:
            ConfigError: The proxy or the CA file is unusable.
        """
        import encodings.idna  # noqa: F401  # `socket` imports it for the first connection.

        from . import exchange  # noqa: F401

        _ = self._transports.blocking

    def send(self, call: Call) -> Any:
        """Perform a call, with retries. The generated endpoints use this.

        Args:
            call: The operation and its arguments.

        Returns:
            The decoded answer.

        Raises:
            APIError: The server refused.
            TransportError: No whole answer came.
            ResponseError: The answer is not what the operation returns.
        """
        exchange = self._exchange(call)
        while True:
            try:
                with exchange.attempt() as request:
                    response = self._transports.blocking.handle_request(request)
                    response.read()
                    return exchange.answer(response)
            except AdocError as error:
                pause, stop = exchange.pause_after(error), cancel_event.get()
                if stop is None:
                    time.sleep(pause)
                elif stop.wait(pause):
                    raise

    async def asend(self, call: Call) -> Any:
        """Perform a call on the running event loop. The argument, result and errors are those of `send`."""
        from asyncio import sleep

        exchange = self._exchange(call)
        while True:
            try:
                with exchange.attempt() as request:
                    response = await self._transports.asynchronous.handle_async_request(request)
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
        if transport := vars(self._transports).get("blocking"):
            transport.close()

    async def aclose(self) -> None:
        """Close the running loop's connections. A later request opens new ones."""
        if transport := vars(self._transports).get("asynchronous"):
            await transport.aclose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def _digest(text: str) -> str:
    from hashlib import sha256

    return sha256(text.encode()).hexdigest()


def _checked_retry(retry: RetryConfig) -> RetryConfig:
    if not (isinstance(retry, RetryConfig) and all(isinstance(one, int | float) and one >= 0 for one in retry)):
        raise ConfigError(f"Retries are set by a RetryConfig of numbers that are zero or more, not by {retry!r}")
    if isinstance(retry.max_attempts, bool):  # The vendor's class of this name starts with a switch.
        raise ConfigError("A RetryConfig starts with max_attempts, a number. To turn retries off, give max_attempts=1")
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
