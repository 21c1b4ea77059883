"""Every name that the migration guide gives as ours exists."""

import inspect
import re
from pathlib import Path

import adoc_highlevel
from adoc_highlevel._core.connection import ConnectionOptions

GUIDE = (Path(__file__).parents[3] / "docs/migrating.md").read_text(encoding="utf-8")


def ours(heading):
    section = GUIDE.split(f"## {heading}\n")[1].split("\n## ")[0]
    text = "\n".join(line.split("|")[2] if line.startswith("|") else line for line in section.splitlines())
    return set(re.findall(r"`(\w+)`", text))


def test_classes_methods_and_parameters():
    public = [getattr(adoc_highlevel, name) for name in adoc_highlevel.__all__]
    methods = [
        member for cls in public if isinstance(cls, type) for member in inspect.getmembers(cls, inspect.isfunction)
    ]
    functions = [*filter(inspect.isfunction, public), *(function for _, function in methods)]
    parameters = {name for function in functions for name in inspect.signature(function).parameters}

    assert ours("Classes") - set(adoc_highlevel.__all__) == set()
    assert ours("Methods") - {name for name, _ in methods} == {"Executor"}
    assert ours("Parameters") - parameters - ConnectionOptions.__annotations__.keys() == set()
