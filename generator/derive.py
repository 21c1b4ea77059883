"""Derives the blocking high-level layer from the asyncio one, and the lazy index of public names."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import unasync
from jinja2 import Environment, FileSystemLoader

from . import GenerationError
from .project import TEMPLATES

#: Beside these, `async` and `await` go, `AsyncX` becomes `X`, and the module `x_async` becomes `x`.
BLOCKING_NAMES = {
    "asyncio": "sync",
    "asyncio_deferred": "sync_deferred",
    "asyncio_rows": "sync_rows",
    "aclose": "close",
    "anext": "next",
    "asend": "send",
}
#: Threads and tasks differ too much for one to be derived from the other.
HAND_WRITTEN_TWINS = {"concurrency_async.py"}
HEADER = "# Written by `make generate`"
_AWAITABLE = re.compile(r"\bAwaitable\[((?:[^][]|\[[^][]*\])*)\]")


def write_blocking_twins(package: Path, target: Path) -> None:
    """For each `x_async.py` under `package`, write its blocking twin `x.py` at the same place under `target`."""
    modules = sorted(package.rglob("*_async.py"))
    sources = [path for path in modules if path.name not in HAND_WRITTEN_TWINS]
    classes = {name for path in sources for name in re.findall(r"\bAsync[A-Z]\w+", path.read_text(encoding="utf-8"))}
    names = {name: name.removeprefix("Async") for name in classes} | BLOCKING_NAMES
    names |= {path.stem: path.stem.removesuffix("_async") for path in modules}
    rule = unasync.Rule(str(package), str(target), additional_replacements=names)
    unasync.unasync_files([str(path) for path in sources], [rule])
    for source in sources:
        existing = source.with_stem(names[source.stem])
        if existing.exists() and not existing.read_text(encoding="utf-8").startswith(HEADER):
            raise GenerationError(f"{existing} is hand-written, and the twin of {source.name} would overwrite it")
        converted = target / source.relative_to(package)
        twin = converted.rename(converted.with_stem(names[source.stem]))
        # `await` leaves no trace in the code, but `Awaitable[X]` must become plain `X` in the types.
        twin.write_text(_AWAITABLE.sub(r"\1", twin.read_text(encoding="utf-8")), encoding="utf-8")
        stamp(twin, source.relative_to(package.parent).as_posix())


def derived_files(package: Path) -> list[Path]:
    """Return the files under `package` that `make generate` wrote, relative to it."""
    return [
        path.relative_to(package)
        for path in package.rglob("*.py")
        if path.read_text(encoding="utf-8").startswith(HEADER)
    ]


def write_index(package: Path, target: Path) -> None:
    """Write the package's lazy `__init__.py`, from the imports in each `_public.py`."""
    origins: dict[str, str] = {}
    for path in sorted(package.rglob("_public.py")):
        folder = ".".join(path.parent.relative_to(package.parent).parts)
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), folder).removeprefix(package.name)
                origins |= {alias.name: f"{module}:{alias.name}" for alias in node.names}
    tree = ast.parse((package / "_public.py").read_text(encoding="utf-8"))
    template = Environment(loader=FileSystemLoader(TEMPLATES)).from_string(
        '{% from "lazy.jinja" import lazy_index %}# ruff: noqa: E501\n'
        '"""{{ doc }}"""\n{{ lazy_index(origins, "adoc_api.lazy") }}'
    )
    (target / "__init__.py").write_text(template.render(origins=origins, doc=ast.get_docstring(tree)), encoding="utf-8")
    stamp(target / "__init__.py", "the _public.py files")


def stamp(path: Path, source: str) -> None:
    """Tell the reader of a derived file where to make changes."""
    header = f"{HEADER} from {source}. Do not edit.\n"
    path.write_text(header + path.read_text(encoding="utf-8"), encoding="utf-8")
