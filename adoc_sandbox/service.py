"""What a handler sees: the request, the sandbox's shared state, and the ways to answer.

A handler is a method of a `Service`, named as its operationId in snake case. It gets a `Request` that has passed
the spec, and returns the reply's JSON. It runs on the server's event loop, so state needs no locks; slow work goes in
an `async def` handler, behind `await asyncio.to_thread(...)`.
"""

from __future__ import annotations

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, TypeVar, cast

import orjson

if TYPE_CHECKING:
    from adoc_sandbox.config import Config

Json = dict[str, Any]
T = TypeVar("T")

# What a job that the current request starts must wait for; see `Faults.hold`.
BEFORE_JOB: ContextVar[Callable[[], Awaitable[None]] | None] = ContextVar("before_job", default=None)


@dataclass(slots=True)
class Request:
    """A request that fits its spec. Parameters have the spec's names and types, and header names are in lower case."""

    headers: dict[str, str] = field(repr=False)
    path: Json = field(default_factory=dict)
    query: Json = field(default_factory=dict)
    body: Any = None
    content: bytes = field(default=b"", repr=False)  # the body as sent


@dataclass(slots=True)
class Response:
    """For a handler that must choose its status or headers. Any other just returns its JSON."""

    status: int
    content: bytes = b""
    content_type: str = "application/json"
    headers: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def json(cls, status: int, body: object, content_type: str = "application/json") -> Response:
        """A reply with `body` written as JSON."""
        return cls(status, orjson.dumps(body), content_type)


class Refusal(Exception):
    """Raise it to answer with an error. `code` is for services that name their errors, as AWS does."""

    def __init__(self, status: int, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.code = code


class InvalidRequest(Refusal):
    """The request does not fit the spec."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(status, message)


class State:
    """Everything that one sandbox holds."""

    def __init__(self, config: Config, access_key: str, secret_key: str) -> None:
        self.config = config
        self.access_key = access_key
        self.secret_key = secret_key
        self._ids = itertools.count(1)
        self._parts: dict[object, object] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def next_id(self) -> int:
        """One sequence serves pipelines and the catalog, so a client that mixes up two kinds of id finds nothing."""
        return next(self._ids)

    def part(self, kind: Callable[[State], T]) -> T:
        """The sandbox's one `kind(state)`, made at first use. Its `close()`, if any, is called at the end."""
        if kind not in self._parts:
            self._parts.setdefault(kind, kind(self))
        return cast(T, self._parts[kind])

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Carry on with `work` after the reply. It is cancelled when the sandbox stops."""

        async def job() -> T:
            if wait := BEFORE_JOB.get():
                await wait()
            return await work

        task = asyncio.create_task(job())
        task.add_done_callback(lambda _: work.close())  # in case it was cancelled before it began
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def close(self) -> None:
        """Close every part that has a `close` method, the newest first."""
        for part in reversed(self._parts.values()):
            if close := getattr(part, "close", None):
                close()


class Service:
    """A group of handlers. The defaults are ADOC's; a service with other keys or errors overrides them."""

    def __init__(self, state: State) -> None:
        self.state = state

    def authenticate(self, request: Request) -> None:
        """Raise a `Refusal` unless the caller is let in. Only `headers` and `content` are filled in by now."""
        keys = request.headers.get("accesskey"), request.headers.get("secretkey")
        if keys != (self.state.access_key, self.state.secret_key):
            raise Refusal(401, "The accessKey and secretKey headers do not hold this sandbox's keys")

    def error(self, refusal: Refusal) -> Response:
        """Shape every error: a handler's, an `InvalidRequest`, a crash (500) or an injected fault."""
        error = {"message": refusal.message, "status": refusal.status, "details": None}
        return Response.json(refusal.status, {"errors": [error]})


def now() -> str:
    """This moment as ADOC writes it."""
    return wire_time(datetime.now(UTC))


def wire_time(moment: datetime) -> str:
    """A moment as ADOC writes it: in UTC, to the millisecond."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def found(thing: T | None, what: str) -> T:
    """`thing`, or a 404 that names `what`."""
    if thing is None:
        raise Refusal(404, f"{what} was not found")
    return thing


def page_of(rows: Sequence[T], query: Json, default_size: int = 25) -> tuple[Sequence[T], Json]:
    """The rows that the query's `page` (from 0) and `size` select, and the reply's `meta`."""
    page, size = query.get("page", 0), query.get("size", default_size)
    return rows[page * size : (page + 1) * size], {"count": len(rows), "page": page, "size": size}


def by_id_or_name(reference: str, things: Mapping[int, T], named: Mapping[str, T]) -> T | None:
    """Digits are tried as an id first, so a name made of digits can find something else."""
    is_id = reference.isascii() and reference.isdigit() and len(reference) < 20
    return (things.get(int(reference)) if is_id else None) or named.get(reference)


def sorted_by(rows: Iterable[T], query: Json, fields: Mapping[str, Callable[[T], Any]]) -> list[T]:
    """In the order that the query's `sortBy`, such as `name:DESC`, asks for; without one, as they are."""
    if not query.get("sortBy"):
        return list(rows)
    name, _, direction = query["sortBy"].partition(":")
    if name not in fields or direction.upper() not in ("", "ASC", "DESC"):
        raise not_emulated(f"sortBy={query['sortBy']}; it sorts by {', '.join(fields)}, with :ASC or :DESC")
    return sorted(rows, key=fields[name], reverse=direction.upper() == "DESC")


def not_emulated(what: str) -> Refusal:
    """The refusal for something that a real server can do and the sandbox cannot."""
    return Refusal(422, f"The sandbox does not emulate {what}")
