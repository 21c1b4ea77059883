"""Reads docs/migrating.md, and finds the things of ours that its code spans name."""

import ast
import importlib
import inspect
import re
from pathlib import Path
from typing import NamedTuple

import adoc_api
import adoc_highlevel

_PAGE = (Path(__file__).parents[2] / "docs/migrating.md").read_text(encoding="utf-8")
_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)

SCRIPTS = [code for language, code in _BLOCK.findall(_PAGE) if language == "python"]

#: The page's variables, and the class of ours that each stands for.
VARIABLES = {
    "adoc": adoc_highlevel.AdocClient,
    "pipeline": adoc_highlevel.Pipeline,
    "run": adoc_highlevel.PipelineRun,
    "span": adoc_highlevel.Span,
    "datasource": adoc_highlevel.Datasource,
    "asset": adoc_highlevel.Asset,
    "profile": adoc_highlevel.Profile,
    "policy": adoc_highlevel.Policy,
    "executor": adoc_highlevel.Executor,
    "result": adoc_highlevel.ExecutionResult,
    "item": adoc_highlevel.RuleOutcome,
}


class Row(NamedTuple):
    """The code spans of one table row, or of one line of prose, which has only ours."""

    theirs: list[str]
    ours: list[str]


def _rows():
    for line in _BLOCK.sub("", _PAGE).splitlines():
        *theirs, ours = line.strip("|").split("|")
        yield Row(re.findall(r"`(.+?)`", "".join(theirs)), re.findall(r"`(.+?)`", ours))


ROWS = list(_rows())


def parse(code):
    """A code span as an expression. The page writes a keyword without its value."""
    return ast.parse(re.sub(r"=(?=[,)])", "=...", code), mode="eval").body


def find(node):
    """The class, function or value that an expression names; for a call, the one that is called.

    Raises:
        AttributeError: A name or a keyword in it does not exist.
    """
    match node:
        case ast.Name("adoc_api"):
            return adoc_api
        case ast.Name("adoc_highlevel"):
            return adoc_highlevel
        case ast.Name(name):
            return VARIABLES.get(name) or getattr(adoc_highlevel, name)
        case ast.Attribute(ast.Name("adoc_api"), service):
            return importlib.import_module(f"adoc_api.{service}")
        case ast.Attribute(owner, name):
            return member(_type_of(owner), name)
        case ast.Call(called, arguments, keywords):
            function = find(called)
            for keyword in keywords:
                if keyword.arg not in inspect.signature(function).parameters:
                    raise AttributeError(f"{function.__name__} has no keyword {keyword.arg}")
            for argument in (*arguments, *(keyword.value for keyword in keywords)):
                if isinstance(argument, ast.Call | ast.Attribute):  # A bare name stands for the reader's own value.
                    find(argument)
            return function
    return ast.literal_eval(node)


def member(owner, name):
    """A method or an enum's member; for a field or a property, its annotation."""
    for base in getattr(owner, "__mro__", ()):
        if annotation := inspect.get_annotations(base).get(name):
            return annotation
    if inspect.isclass(owner) and re.search(rf"^\s*Attributes:$.*^\s*{name}: ", owner.__doc__ or "", re.M | re.S):
        return getattr(owner, name, "")
    found = getattr(owner, name)
    return found.fget.__annotations__["return"] if isinstance(found, property) else found


def _type_of(node):
    found = find(node)
    if inspect.isfunction(found):
        found = found.__annotations__["return"]
    if type(found) is not str:
        return found
    prefix, name = re.match(r"(?:Extra\[)?(models\.)?(\w+)", found).groups()
    if not prefix and name in adoc_highlevel.__all__:
        return getattr(adoc_highlevel, name)
    services = [importlib.import_module(f"adoc_api.{service}.models") for service in ("catalog", "pipeline")]
    return next(getattr(models, name) for models in services if hasattr(models, name))
