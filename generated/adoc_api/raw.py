# Written by `make generate` from generator/runtime/raw.py. Do not edit.
"""Requests that no spec describes."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from .client import Client
from .errors import InvalidInputError
from .operation import Call, Operation, query_string

READ_METHODS = ("GET", "HEAD", "OPTIONS")
METHODS = (*READ_METHODS, "POST", "PUT", "PATCH", "DELETE")
#: These would send a request elsewhere, frame it wrongly, or carry keys that errors do not know to hide.
_RESERVED_HEADERS = {"host", "content-length", "transfer-encoding", "accesskey", "secretkey"}
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:")
_HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")


def build_call(
    client: Client,
    method: str,
    path: str,
    *,
    params: Mapping[str, Any] | None = None,
    json: Any = None,
    content: bytes | None = None,
    headers: Mapping[str, str] | None = None,
) -> Call:
    """Check a request, and describe it for `Client.send`. `AdocClient.request` documents the arguments.

    Raises:
        InvalidInputError: An argument is unusable, or the path leads away from the client's server.
    """
    if not isinstance(method, str) or method.upper() not in METHODS:
        raise InvalidInputError(f"The method must be one of {', '.join(METHODS)}, not {method!r}")
    if content is not None and (json is not None or not isinstance(content, bytes)):
        raise InvalidInputError("content takes bytes, and cannot be given together with json")
    if not isinstance(params, Mapping | None) or not isinstance(headers, Mapping | None):
        raise InvalidInputError("params and headers each take a mapping, such as a dict")
    method = method.upper()
    target = _target(client.url, path)
    if query := query_string(params or {}):
        target += f"&{query[1:]}" if "?" in target else query
    operation = Operation(
        name=client.redact(f"{method} {target.partition('?')[0]}"),
        method=method,
        base_path="",
        retry_safe=method in READ_METHODS,
        read=None,
        content_type="application/json" if content is None else "application/octet-stream",
        drops_suffix=urlsplit(client.url).path,
        any_answer=True,
    )
    return Call(operation, target, body=json if content is None else content, headers=_checked(headers or {}))


def _target(url: str, path: str) -> str:
    """Return the path from the server's root. It starts with a slash, so it cannot change the host that it follows."""
    if not isinstance(path, str) or not path or not path.isprintable() or "#" in path or "\\" in path:
        raise InvalidInputError(
            "The path must be text such as /catalog-server/api/rules. Percent-encode any #, backslash or line break"
        )
    server = urlsplit(url)
    origin = f"{server.scheme}://{server.netloc}"
    if path.lower().startswith(f"{origin}/"):
        return path[len(origin) :]
    if path.startswith("//") or _SCHEME.match(path):
        raise InvalidInputError(f"The keys are sent only to {origin}. Give a path such as /catalog-server/api/rules")
    return f"{server.path}/{path.removeprefix('/')}"


def _checked(headers: Mapping[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not (isinstance(name, str) and _HEADER_NAME.fullmatch(name)):
            raise InvalidInputError(f"{name!r} is not the name of a header")
        if name.lower() in _RESERVED_HEADERS:
            raise InvalidInputError(f"The client sets the {name} header itself")
        if not (isinstance(value, str) and value.isascii() and value.isprintable()):
            raise InvalidInputError(f"The value for {name} must be one line of ASCII text")
    return {name: value.strip() for name, value in headers.items()}
