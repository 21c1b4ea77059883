"""Finds each service's spec files and bundles them into one valid document."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from openapi_spec_validator import OpenAPIV31SpecValidator
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from . import GenerationError

Json = dict[str, Any]
METHODS = ("get", "put", "post", "delete", "patch")


def services(folder: Path) -> dict[str, list[Path]]:
    """Return each service's files. A service is one YAML file or a folder of them.

    Names that start with `_` hold shared components.
    """
    entries = sorted(path for path in folder.iterdir() if not path.name.startswith(("_", ".")))
    return {path.stem: sorted(path.glob("*.yaml")) if path.is_dir() else [path] for path in entries}


def bundle(files: list[Path]) -> Json:
    """Merge a service's files, and pull in the components that they use from other files."""
    documents = {path.resolve(): _load(path) for path in files}
    first = next(iter(documents.values()))
    spec: Json = {**first, "paths": {}, "components": {}}
    homes: dict[tuple[str, str], Path] = {}

    def add_component(path: Path, kind: str, name: str) -> None:
        if path not in documents:
            documents[path] = _load(path)
        found = documents[path].get("components", {}).get(kind, {}).get(name)
        if found is None:
            raise GenerationError(f"{path.name} has no components/{kind}/{name}")
        if found.get("$ref", "").endswith(f"/{kind}/{name}"):
            make_local(found, path)
        elif (kind, name) not in homes:
            homes[kind, name] = path
            spec["components"].setdefault(kind, {})[name] = make_local(found, path)
        elif homes[kind, name] != path:
            raise GenerationError(f"{name} is defined in both {homes[kind, name].name} and {path.name}")

    def make_local(node: Any, path: Path) -> Any:
        """Point each `$ref` at the bundle, and add the component that it names."""
        if isinstance(node, list):
            return [make_local(item, path) for item in node]
        if not isinstance(node, dict):
            return node
        if not isinstance(node.get("$ref"), str):
            return {key: make_local(value, path) for key, value in node.items()}
        file, _, pointer = node["$ref"].partition("#")
        add_component((path.parent / file).resolve() if file else path, *pointer.split("/")[-2:])
        return {**node, "$ref": f"#{pointer}"}

    for path, document in list(documents.items()):
        for route, item in document["paths"].items():
            if route in spec["paths"] or document["servers"] != first["servers"]:
                raise GenerationError(f"{path.name}: {route} is defined twice, or under another server")
            spec["paths"][route] = make_local(item, path)
        for kind, named in document.get("components", {}).items():
            for name in named:
                add_component(path, kind, name)
    _validate(spec, files[0])
    return spec


def operations(spec: Json) -> Iterator[tuple[str, Json]]:
    """Yield each operation with its path."""
    for route, item in spec["paths"].items():
        yield from ((route, item[method]) for method in METHODS if method in item)


def require_unique_ids(specs: Iterable[Json]) -> None:
    """Refuse an id that two services share, because errors and the sandbox name an operation by its id alone."""
    counts = Counter(operation["operationId"] for spec in specs for _, operation in operations(spec))
    if repeated := [name for name, count in counts.items() if count > 1]:
        raise GenerationError(f"More than one service has the operationId {', '.join(repeated)}")


def resolve(spec: Json, node: Json) -> Json:
    """Follow a `$ref` in a bundled spec."""
    while "$ref" in node:
        kind, name = node["$ref"].split("/")[-2:]
        node = spec["components"][kind][name]
    return node


def references(node: Json) -> set[str]:
    """Return the names of the schemas that a part of a bundled spec refers to directly."""
    return set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(node)))


def _load(path: Path) -> Json:
    try:
        document = YAML(typ="safe").load(path)
    except (OSError, YAMLError) as error:
        raise GenerationError(f"{path.name} cannot be read: {error}") from None
    if not isinstance(document, dict) or "paths" not in document:
        raise GenerationError(f"{path.name} is not an OpenAPI document with `paths`")
    return document


def _validate(spec: Json, path: Path) -> None:
    for error in OpenAPIV31SpecValidator(spec).iter_errors():
        raise GenerationError(f"{path.name} is not valid at {'/'.join(map(str, error.absolute_path))}: {error.message}")
    for route, operation in operations(spec):
        if "operationId" not in operation or not isinstance(operation.get("x-retry-safe"), bool):
            raise GenerationError(f"{route} needs an operationId and x-retry-safe: true or false")
