"""The record of what a sandbox was asked."""

from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Any

from adoc_sandbox.validation import parse_body, parse_query

MAX_REQUESTS = 10_000
MAX_BYTES = 64 * 2**20
MAX_INVALID = 100


@dataclass(slots=True)
class LoggedRequest:
    """One request that a sandbox received.

    Attributes:
        method: The HTTP method.
        path: The path as it was sent, still escaped.
        query_string: The query as it was sent.
        headers: The headers, with their names in lower case.
        content: The body as it was sent.
        operation: The id of the operation that it asked for, or None if it matched none.
        status: The status of the reply. None until there is one, and for good if the connection was dropped.
        invalid: How the request broke the spec, or None if it did not.
    """

    method: str
    path: str
    query_string: str
    headers: dict[str, str] = field(repr=False)
    content: bytes = field(repr=False)
    operation: str | None = None
    status: int | None = None
    invalid: str | None = None

    @property
    def query(self) -> dict[str, str]:
        """The decoded query parameters."""
        return parse_query(self.query_string)

    @property
    def body(self) -> Any:
        """The JSON that was sent, or None."""
        return parse_body(self.content, self.headers.get("content-type", "")) if self.content else None


class RequestLog:
    """The latest requests. Invalid ones are also kept apart, so that a long test cannot push them out."""

    def __init__(self) -> None:
        self.latest: deque[LoggedRequest] = deque()
        self.invalid: deque[LoggedRequest] = deque(maxlen=MAX_INVALID)
        self.counts: Counter[str] = Counter()
        self._bytes = 0

    def add(self, request: LoggedRequest) -> None:
        """Record a request, and forget the oldest ones once the log is full."""
        self.latest.append(request)
        self._bytes += len(request.content)
        while len(self.latest) > MAX_REQUESTS or self._bytes > MAX_BYTES:
            self._bytes -= len(self.latest.popleft().content)
