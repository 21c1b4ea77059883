"""`python -m generator.reference FOLDER`: builds the API reference from the docstrings, with pdoc."""

import argparse
import re
import textwrap
import warnings
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from pdoc import doc, render

MODULES = ("adoc_highlevel", "adoc_sandbox", "adoc_sandbox.faults")
_EXAMPLE = re.compile(r"^Examples?:\n((?:(?: .*)?\n)+)", re.MULTILINE)


def write_reference(folder: Path) -> None:
    """Write a page for each of `MODULES`, with an index and a search, into a folder."""
    render.configure(docformat="google", show_source=False, footer_text="adoc-client")
    modules = {name: _document(name) for name in MODULES}
    pages = {f"{name.replace('.', '/')}.html": render.html_module(one, modules) for name, one in modules.items()}
    pages |= {"index.html": render.html_index(modules), "search.js": render.search_index(modules)}
    for name, text in pages.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def _document(name: str) -> doc.Module:
    module = import_module(name)
    for public in getattr(module, "__all__", ()):  # pdoc does not see a name that loads on first use.
        setattr(module, public, getattr(module, public))
    page = doc.Module(module)
    for member in _walk(page):
        if isinstance(member, doc.Class):
            _show_inherited(member)
        member.docstring = _EXAMPLE.sub(_as_code, f"{member.docstring}\n").strip()
    return page


def _walk(parent: doc.Doc[Any]) -> Iterator[doc.Doc[Any]]:
    yield parent
    if isinstance(parent, doc.Namespace):
        for member in parent.members.values():
            if not member.name.startswith("_"):
                yield from _walk(member)


def _show_inherited(cls: doc.Class) -> None:
    """A client's verbs and a handle's fields come from bases that have no page, so list them as the class's own."""
    if not issubclass(cls.obj, BaseException):
        cls.own_members = [member for member in cls.members.values() if member.taken_from[0].startswith("adoc_")]


def _as_code(example: re.Match[str]) -> str:
    """pdoc would run the lines of an `Example:` section together as prose."""
    code = textwrap.dedent(example[1]).strip()
    return f"###### Example:\n\n{code}\n\n" if "```" in code else f"###### Example:\n\n```python\n{code}\n```\n\n"


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m generator.reference")
    parser.add_argument("folder", type=Path, help="where to write the pages")
    folder = parser.parse_args().folder
    # Types that are imported only for type checkers are shown as they are written, which is what we want.
    warnings.filterwarnings("ignore", "Error parsing type annotation")
    write_reference(folder)
    print(f"Open {folder / 'index.html'}")


if __name__ == "__main__":
    main()
