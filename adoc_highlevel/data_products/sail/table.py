"""Reads `functions.txt`, the list of the functions that Sail may run. That file's first lines describe its format."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from .values import split_list

_DEFINITION = r"(?m)^([A-Z_]+) = (.*)\n"


class Parameter(NamedTuple):
    """One parameter of a function.

    Attributes:
        kind: What it accepts, such as `string`, `number` or `array<T>`.
        default: The SQL constant that stands in when the argument is left out, if it may be.
    """

    kind: str
    default: str | None


class Form(NamedTuple):
    """One entry of the table: a function with one list of parameters.

    Attributes:
        section: The heading that the entry stands under.
        signature: The entry's first line.
        names: The function's name, and then its synonyms.
        parameters: Its parameters, in order.
        repeats: Whether the last parameter may be given any number of times.
        result: The type of the result. It is empty where `means` or `code` works it out.
        rewrite: The SQL that Sail is given.
        sliding: The SQL that Sail is given instead, in a window whose start moves with the row.
        allows: Whether it takes FILTER, and the kinds of window that it may be used in.
        means: Other Spark SQL that gives the same result, if that is how the function is run.
        code: The name of the function in `computed.py` that rewrites it, if one does.
        refuse: A condition, in Sail's SQL, for the rows that are refused, if there are any.
        because: What the refusal calls those rows.
    """

    section: str
    signature: str
    names: tuple[str, ...]
    parameters: tuple[Parameter, ...]
    repeats: bool
    result: str
    rewrite: str = "@name(@*)@over"
    sliding: str = ""
    allows: str = "filter whole growing sliding"
    means: str = ""
    code: str = ""
    refuse: str = ""
    because: str = ""


@cache
def all_forms() -> list[Form]:
    """Return every entry of the table, in its order."""
    content = files(__package__).joinpath("functions.txt").read_text(encoding="utf-8")
    content = re.sub(r"\n {8,}", " ", re.sub(r"(?m)^ *#.*\n", "", content))
    for name, sql in reversed(re.findall(_DEFINITION, content)):
        content = content.replace(f"@{name}", sql)
    content = re.sub(_DEFINITION, "", content)
    forms, section = [], ""
    for entry in re.split(r"\n+(?=\S)", content.strip()):
        signature, *clauses = entry.split("\n    ")
        if signature.startswith("["):
            section = signature.strip("[]")
        else:
            forms.append(_read_form(section, signature, dict(clause.split(": ", 1) for clause in clauses)))
    return forms


@cache
def forms_by_name() -> dict[str, list[Form]]:
    """Return each function's entries, in the order in which they are tried."""
    found: dict[str, list[Form]] = {}
    for form in all_forms():
        for name in form.names:
            found.setdefault(name, []).append(form)
    return found


def _read_form(section: str, signature: str, clauses: dict[str, str]) -> Form:
    call, _, result = signature.partition(" -> ")
    names, _, listed = call.removesuffix(")").partition(" (")
    pairs = (parameter.partition(" = ") for parameter in split_list(listed.removesuffix("...")))
    parameters = tuple(Parameter(kind, default or None) for kind, _, default in pairs)
    return Form(section, signature, tuple(names.split()), parameters, listed.endswith("..."), result, **clauses)
