# Written by `make generate` from generator/runtime/exchange.py. Do not edit.
"""One call, free of I/O: builds its requests, reads its answers and decides what follows a failure."""

from __future__ import annotations

import logging
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from email.utils import parsedate_to_datetime
from functools import lru_cache, partial
from typing import Any, Protocol

import orjson

from . import errors
from ._httpx import httpx
from .operation import Call, query_string
from .retry import RetryConfig, time_left
from .values import DECODING_ERRORS

MAX_REDIRECTS = 3
MAX_MESSAGE_LENGTH = 1000
_RPC_ERROR_CODES = range(1, 17)

log = logging.getLogger("adoc")
_parse_url = lru_cache(256)(httpx.URL)  # Polls and events go to the same few URLs.


class Sender(Protocol):
    """What an exchange needs of its `Client`."""

    url: str
    timeout: float
    connect_timeout: float
    retry: RetryConfig

    def authorize(self, request: httpx.Request) -> None:
        """Sign a request, if the service needs that."""

    def error_for(self, error: errors.APIError, response: httpx.Response) -> errors.APIError:
        """Choose the error for a refusal."""

    def redact(self, text: str) -> str:
        """Hide the credentials in a text."""


class _Redirected(errors.AdocError):
    """The request moves to another path on the same server."""


class Exchange:
    """The tries of one call. The blocking and the asyncio retry loop both drive it.

    Args:
        client: Gives the URL, the timeouts and the retry settings.
        call: What to send.
        headers: The client's headers and credentials. The exchange adds to them.
    """

    def __init__(self, client: Sender, call: Call, headers: dict[str, str]) -> None:
        self._client = client
        self._operation = operation = call.operation
        self._url = (client.url.removesuffix(operation.drops_suffix) + operation.base_path + call.path) + (
            query_string(call.query) if call.query else ""
        )
        self._deferred, self._rows = call.deferred, call.rows
        self._headers = headers
        self._content: dict[str, Any]
        if operation.content_type == "multipart/form-data":
            parts = {name: (None, self._json(part), "application/json") for name, part in call.body.items()}
            self._content = {"files": parts}
        else:
            headers["Content-Type"] = operation.content_type
            is_ready = call.body is None or isinstance(call.body, bytes)
            self._content = {"content": call.body if is_ready else self._json(call.body)}
        if call.headers:
            given = {name: str(value) for name, value in call.headers.items() if value is not None}
            replaced = {name.lower() for name in given}
            self._headers = {name: value for name, value in headers.items() if name.lower() not in replaced} | given
        self._started = time.monotonic()
        self._attempts = self._redirects = 0
        self._may_have_arrived = False

    def _json(self, value: Any) -> bytes:
        try:
            return orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY)
        except TypeError as error:
            raise errors.InvalidInputError(
                f"{self._operation.name} was given a value that is not JSON: {error}"
            ) from None

    @contextmanager
    def attempt(self) -> Iterator[httpx.Request]:
        """Give the next request, and type whatever goes wrong while it is sent."""
        client = self._client
        seconds = max(min(client.timeout, time_left()), 0.001)
        timeout = {"connect": min(client.connect_timeout, seconds), "read": seconds, "write": seconds, "pool": seconds}
        try:
            request = httpx.Request(
                self._operation.method,
                _parse_url(self._url),
                headers=self._headers,
                extensions={"timeout": timeout},
                **self._content,
            )
            client.authorize(request)
            yield request
        except httpx.InvalidURL as error:
            raise errors.InvalidInputError(f"{self._operation.name} cannot be sent: {error}") from None
        except httpx.RequestError as error:
            raise self._failure(error, seconds) from None

    def _failure(self, error: httpx.RequestError, seconds: float) -> errors.AdocError:
        cause = self._plain(str(error) or type(error).__name__)
        start = f"{self._operation.name} at {self._client.url}"
        if isinstance(error, httpx.DecodingError):
            return errors.ResponseError(f"{start} gave an unreadable answer: {cause}")
        if "CERTIFICATE_VERIFY_FAILED" in cause:
            return errors.CertificateError(
                f"{start} failed: {cause}. If the server uses a private CA, "
                "give its file in REQUESTS_CA_BUNDLE, SSL_CERT_FILE or verify_ssl="
            )
        if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
            return errors.TransportError(f"{start} could not connect: {cause}")
        if isinstance(error, httpx.TimeoutException):
            return errors.RequestTimeout(f"{start} gave no whole answer in {seconds:.3g} s", may_have_arrived=True)
        return errors.TransportError(f"{start} lost its connection: {cause}", may_have_arrived=True)

    def answer(self, response: httpx.Response) -> Any:
        """Decode a response, or raise the error that it stands for."""
        status = response.status_code
        if response.has_redirect_location:
            raise self._redirect(response)
        if status >= 300:
            refusal = self._refusal(response)
            if status == 404 and refusal.from_service and self._operation.method == "DELETE" and self._may_have_arrived:
                return None  # An earlier try deleted it.
            raise refusal
        if self._rows:
            return self._decode_rows(response, *self._rows)
        return partial(self._decode, response) if self._deferred else self._decode(response)

    def _decode(self, response: httpx.Response) -> Any:
        read = self._operation.read
        try:
            if self._operation.any_answer:
                return _any_answer(response)
            if read is None:
                if response.content.lstrip().startswith(b"<"):
                    raise ValueError("it is a web page")
                return None
            data = orjson.loads(response.content)
            return read({} if data is None else data)
        except DECODING_ERRORS as cause:
            raise self._unreadable(response, cause) from None

    def _decode_rows(self, response: httpx.Response, key: str, from_dict: Callable[[Any, bool], Any]) -> Iterator[Any]:
        try:
            data = orjson.loads(response.content)
            if data is not None and (rows := {**data}.get(key)) is not None:  # Its error names what is no object.
                for row in rows:
                    yield from_dict(row, True)
        except DECODING_ERRORS as cause:
            raise self._unreadable(response, cause) from None

    def _unreadable(self, response: httpx.Response, cause: Exception) -> errors.ResponseError:
        is_json = "json" in response.headers.get("content-type", "")
        detail = str(cause) if is_json else f"it is not JSON, so check the URL: {_page_text(response)}"
        error = errors.ResponseError(
            f"{self._operation.name} gave an unreadable answer (HTTP {response.status_code}): {self._plain(detail)}"
        )
        error.status, error.operation = response.status_code, self._operation.name
        return error

    def _redirect(self, response: httpx.Response) -> errors.AdocError:
        here = httpx.URL(self._url)
        try:
            there = here.join(response.headers["location"])
        except (httpx.InvalidURL, ValueError):
            return self._refusal(response)
        repeatable = response.status_code in (307, 308) or self._operation.method == "GET"
        if (
            (there.scheme, there.netloc) == (here.scheme, here.netloc)
            and repeatable
            and self._redirects < MAX_REDIRECTS
        ):
            self._url = str(there)
            self._redirects += 1
            return _Redirected()
        target = self._plain(str(there.copy_with(query=None, fragment=None)))
        return errors.APIError(
            f"the server redirects to {target}, where the credentials are not sent. Check the URL",
            operation=self._operation.name,
            status=response.status_code,
        )

    def _refusal(self, response: httpx.Response) -> errors.APIError:
        try:
            body = orjson.loads(response.content)
            message = _message(body)
        except (ValueError, RecursionError):
            body, message = None, ""
        error = errors.class_for(response.status_code)(
            self._plain(message or _page_text(response) or response.reason_phrase),
            operation=self._operation.name,
            status=response.status_code,
            code=_rpc_code(body),
        )
        error = self._client.error_for(error, response)
        error.from_service = bool(error.code) or _has_error_list(body)
        error.retry_after = _retry_after(response.headers.get("retry-after", ""))
        return error

    def pause_after(self, error: errors.AdocError) -> float:
        """Return the seconds to wait before the next try, or raise the error if there is to be none."""
        if isinstance(error, _Redirected):
            return 0
        self._attempts += 1
        self._may_have_arrived |= error.may_have_arrived
        safe = self._operation.retry_safe
        pause = self._client.retry._pause_after(error, attempt=self._attempts, started=self._started, retry_safe=safe)
        if pause is None:
            error.operation = self._operation.name
            if error.may_have_arrived and not safe:
                error._extend("It may have started on the server, so it was not sent again")
            raise error
        log.info("%s; trying again in %.1f s", error, pause)
        return pause

    def _plain(self, text: str) -> str:
        """Make outside text fit for an error: one short line, without secrets or control characters."""
        text = self._client.redact(text)[:MAX_MESSAGE_LENGTH]
        text = re.sub(r"//[^/@\s]*@", "//***@", text)
        return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def _any_answer(response: httpx.Response) -> Any:
    """Read an answer of which no spec says anything. A web page is refused, since a wrong path or a login gives one."""
    content, media_type = response.content, response.headers.get("content-type", "").lower()
    if not content:
        return None
    if "html" in media_type:
        raise ValueError("it is a web page")
    try:
        return orjson.loads(content)
    except orjson.JSONDecodeError:
        if "json" in media_type:
            raise
        return content


def _has_error_list(body: Any) -> bool:
    """Whether a body is ADOC's `{"errors": [{...}]}`. A lone `message` proves nothing: gateways send that too."""
    listed = body.get("errors") if isinstance(body, dict) else None
    return isinstance(listed, list) and all(isinstance(item, dict) for item in listed)


def _rpc_code(body: Any) -> int | None:
    """Find the gRPC status code in the tag service's `{"code": 6, "message": "..."}`. A gateway's is an HTTP status."""
    code = body.get("code") if isinstance(body, dict) and "message" in body else None
    return code if isinstance(code, int) and code in _RPC_ERROR_CODES else None


def _message(body: Any) -> str:
    """Find the words in any service's error body."""
    if isinstance(body, list):
        return "; ".join(filter(None, map(_message, body[:20])))
    if not isinstance(body, dict):
        return "" if body is None else str(body)
    if "msg" in body and isinstance(body.get("loc"), list):
        return f"{'.'.join(map(str, body['loc']))}: {body['msg']}"
    keys = ("errors", "message", "Message", "detail", "error", "title")
    return next(filter(None, (_message(body.get(key)) for key in keys)), "")


def _page_text(response: httpx.Response) -> str:
    return re.sub(r"<[^<>]*>", " ", response.content[:65536].decode(errors="replace"))


def _retry_after(value: str) -> float | None:
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", value):
        return float(value)
    try:
        return max(parsedate_to_datetime(value).timestamp() - time.time(), 0)
    except (ValueError, OverflowError):
        return None
