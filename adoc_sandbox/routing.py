"""The operations of the bundled specs, and which one a request names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import resources
from urllib.parse import unquote

import orjson

from adoc_sandbox.service import InvalidRequest, Json
from adoc_sandbox.validation import Contract

_METHODS = ("get", "put", "post", "delete", "patch")
_ON_PREMISES = "/torch"
_AWS_TARGET = "#X-Amz-Target="


@dataclass
class Operation:
    """One operation of a spec. `spec` is its own part of the OpenAPI `document`."""

    service: str
    method: str
    path: str
    spec: Json = field(repr=False)
    document: Json = field(repr=False)

    @cached_property
    def id(self) -> str:
        """Its `operationId`."""
        return str(self.spec["operationId"])

    @cached_property
    def handler_name(self) -> str:
        """The id in snake case, which names the method that serves it."""
        return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", self.id).lower()

    @cached_property
    def path_names(self) -> list[str]:
        """The names of its path parameters, in order."""
        return re.findall(r"\{(.+?)\}", self.path)

    @cached_property
    def contract(self) -> Contract:
        """What a request must look like."""
        return Contract(self.spec, self.document)


class WrongMethod(InvalidRequest):
    """The path exists, but takes other methods."""

    def __init__(self, method: str, operations: list[Operation]) -> None:
        self.service = operations[0].service
        self.allowed = ", ".join(sorted({operation.method for operation in operations}))
        super().__init__(f"This path takes {self.allowed}, not {method}", 405)


class UnknownTarget(InvalidRequest):
    """The `X-Amz-Target` header names an AWS operation that the specs lack."""

    def __init__(self, target: str, operations: list[Operation]) -> None:
        self.service = operations[0].service
        super().__init__(f"The sandbox does not emulate the X-Amz-Target {target!r}")
        self.code = "UnknownOperationException"


@dataclass
class _Branch:
    """A node in the tree of path segments. The key None stands for any parameter."""

    children: dict[str | None, "_Branch"] = field(default_factory=dict)
    operations: list[Operation] = field(default_factory=list)

    def find(self, segments: list[str]) -> tuple[list[Operation], list[str]] | None:
        if not segments:
            return (self.operations, []) if self.operations else None
        first, rest = segments[0], segments[1:]
        if first in self.children and (match := self.children[first].find(rest)):
            return match
        if first and None in self.children and (match := self.children[None].find(rest)):
            return match[0], [first, *match[1]]
        return None


class Router:
    """Finds the operation that a request is for. `documents` holds each service's spec, by name."""

    def __init__(self, documents: dict[str, Json]) -> None:
        self.operations: dict[str, Operation] = {}
        self._root = _Branch()
        for service, document in documents.items():
            server = document["servers"][0]
            base = server["url"].removeprefix("{url}")
            bases = [base] if server.get("x-drops-suffix") == _ON_PREMISES else [base, _ON_PREMISES + base]
            for operation in _operations(service, document):
                self.operations[operation.id] = operation
                for prefix in bases:
                    self._add(prefix + operation.path.partition("#")[0], operation)

    def _add(self, path: str, operation: Operation) -> None:
        branch = self._root
        for segment in path.split("/"):
            branch = branch.children.setdefault(None if segment.startswith("{") else segment, _Branch())
        branch.operations.append(operation)

    def match(self, method: str, raw_path: str, aws_target: str) -> tuple[Operation, dict[str, str]]:
        """The operation for a request, and its path parameters.

        Segments are split before they are decoded, so an escaped slash stays inside its parameter.
        """
        match = self._root.find(raw_path.split("/"))
        if match is None:
            raise InvalidRequest(f"The sandbox does not emulate {method} {raw_path}", 404)
        operations, values = match
        candidates = [operation for operation in operations if operation.method == method]
        if not candidates:
            raise WrongMethod(method, operations)
        for operation in candidates:
            if operation.path.partition(_AWS_TARGET)[2] in ("", aws_target):
                return operation, dict(zip(operation.path_names, map(unquote, values), strict=True))
        raise UnknownTarget(aws_target, candidates)

    def named(self, name: str) -> Operation:
        """The operation with this id, in camel or snake case."""
        for operation in self.operations.values():
            if name in (operation.id, operation.handler_name):
                return operation
        from difflib import get_close_matches

        similar = get_close_matches(name, self.operations)
        raise ValueError(f"No operation is named {name!r}" + (f"; similar: {', '.join(similar)}" if similar else ""))


def _operations(service: str, document: Json) -> Iterator[Operation]:
    for path, item in document["paths"].items():
        for method in _METHODS:
            if spec := item.get(method):
                parameters = [*item.get("parameters", []), *spec.get("parameters", [])]
                yield Operation(service, method.upper(), path, {**spec, "parameters": parameters}, document)


@cache
def router() -> Router:
    """The one router of this process, over every spec that `adoc_api` bundles."""
    specs = {folder.name: folder / "openapi.json" for folder in resources.files("adoc_api").iterdir()}
    return Router({name: orjson.loads(spec.read_bytes()) for name, spec in sorted(specs.items()) if spec.is_file()})
