# Written by `make generate` from generator/runtime/operation.py. Do not edit.
"""What an endpoint hands to the client: the operation, and one call's arguments."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

from .errors import InvalidInputError


class Operation(NamedTuple):
    """The facts that the spec states about an operation.

    Attributes:
        name: The operation's id, which errors show.
        method: The HTTP method.
        base_path: The service's path under the client's URL.
        retry_safe: Whether sending the request twice is harmless.
        read: Turns the answer's JSON into the result. None if the answer has no content.
        content_type: The media type of the request's body.
        drops_suffix: An ending of the client's URL that this service leaves out.
        any_answer: In place of `read`, return the answer's JSON, or else its bytes, or None if it is empty.
    """

    name: str
    method: str
    base_path: str
    retry_safe: bool
    read: Callable[[Any], Any] | None
    content_type: str = "application/json"
    drops_suffix: str = ""
    any_answer: bool = False


class Call(NamedTuple):
    """One use of an operation.

    Attributes:
        operation: What is called.
        path: The escaped path under the service's base path.
        query: The query parameters. Those that are None are left out.
        body: The request's body, in wire form. Bytes are sent as they are, and anything else as JSON.
        headers: More headers for this call.
        deferred: In place of the result, return a function that decodes it.
        rows: In place of the result, return an iterator over the list under this key, decoded by this `from_dict`.
    """

    operation: Operation
    path: str
    query: Mapping[str, Any] | None = None
    body: Any = None
    headers: Mapping[str, Any] | None = None
    deferred: bool = False
    rows: tuple[str, Callable[[Any, bool], Any]] | None = None


def segment(name: str, value: object) -> str:
    """Escape a path parameter, refusing the values that would reach another route."""
    text = str(value)
    if value is None or text in ("", ".", ".."):
        raise InvalidInputError(f"{name} cannot be {value!r}: in a URL, that names another resource")
    return _escape(text)


def query_string(query: Mapping[str, Any]) -> str:
    """Encode parameters, leaving out those that are None."""
    pairs = [f"{_escape(str(name))}={_query_value(name, value)}" for name, value in query.items() if value is not None]
    return "?" + "&".join(pairs) if pairs else ""


def _query_value(name: str, value: object) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str):
        value = list(value)
        if not value:
            raise InvalidInputError(
                f"{name} is empty, which the server would take as no filter. For that, leave it out"
            )
        if any("," in str(item) for item in value):
            raise InvalidInputError(f"{name} is sent as a comma list, so its items cannot hold a comma: {value!r}")
        return ",".join(_query_value(name, item) for item in value)
    return str(value).lower() if isinstance(value, bool) else _escape(str(value))


def _escape(text: str) -> str:
    try:
        return quote(text, safe="")
    except UnicodeEncodeError:
        raise InvalidInputError(f"{text!r} is not valid Unicode") from None
