"""Derives the blocking high-level layer from the asyncio one, and the lazy index of public names."""

import ast
import re
from pathlib import Path

import unasync
from jinja2 import Environment, FileSystemLoader

from .project import TEMPLATES

#: Beside these, `async` and `await` go, and `AsyncX` becomes `X`.
BLOCKING_NAMES = {
    "asyncio": "sync",
    "_async": "_sync",
    "concurrency_async": "concurrency_sync",
    "aclose": "close",
    "anext": "next",
}
_AWAITABLE = re.compile(r"\bAwaitable\[((?:[^][]|\[[^][]*\])*)\]")


def write_sync_layer(package: Path, target: Path) -> None:
    sources = sorted((package / "_async").rglob("*.py"))
    classes = {name for path in sources for name in re.findall(r"\bAsync[A-Z]\w+", path.read_text(encoding="utf-8"))}
    names = {name: name.removeprefix("Async") for name in classes} | BLOCKING_NAMES
    rule = unasync.Rule(str(package / "_async"), str(target / "_sync"), additional_replacements=names)
    unasync.unasync_files([str(path) for path in sources], [rule])
    for source in sources:
        path = target / "_sync" / source.relative_to(package / "_async")
        # `await` leaves no trace in the code, but `Awaitable[X]` must become plain `X` in the types.
        path.write_text(_AWAITABLE.sub(r"\1", path.read_text(encoding="utf-8")), encoding="utf-8")
        stamp(path, source.relative_to(package.parent).as_posix())


def write_index(package: Path, target: Path) -> None:
    tree = ast.parse((package / "_public.py").read_text(encoding="utf-8"))
    origins = {
        alias.name: f"{'.' * node.level}{node.module}:{alias.name}"
        for node in tree.body
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    template = Environment(loader=FileSystemLoader(TEMPLATES)).from_string(
        '{% from "lazy.jinja" import lazy_index %}# ruff: noqa: E501\n'
        '"""{{ doc }}"""\n{{ lazy_index(origins, "adoc_api.lazy") }}'
    )
    (target / "__init__.py").write_text(template.render(origins=origins, doc=ast.get_docstring(tree)), encoding="utf-8")
    stamp(target / "__init__.py", f"{package.name}/_public.py")


def stamp(path: Path, source: str) -> None:
    """Tell the reader of a derived file where to make changes."""
    header = f"# Written by `make generate` from {source}. Do not edit.\n"
    path.write_text(header + path.read_text(encoding="utf-8"), encoding="utf-8")
