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
    """`status` is None until there is a reply, and for good if the connection was dropped."""

    method: str
    path: str  # as sent, still escaped
    query_string: str
    headers: dict[str, str] = field(repr=False)
    content: bytes = field(repr=False)
    operation: str | None = None
    status: int | None = None
    invalid: str | None = None  # how it broke the spec

    @property
    def query(self) -> dict[str, str]:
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
        self.latest.append(request)
        self._bytes += len(request.content)
        while len(self.latest) > MAX_REQUESTS or self._bytes > MAX_BYTES:
            self._bytes -= len(self.latest.popleft().content)
