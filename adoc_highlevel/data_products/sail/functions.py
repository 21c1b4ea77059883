"""Rewrites one function call by its entry in the function table."""

import re
from collections.abc import Callable, Mapping, Sequence

from . import computed
from .arguments import ArgumentMismatchError, Lambda, bind
from .table import Form, forms_by_name
from .values import UnsupportedSqlError, Value, refuse_rows, reuse, typed, with_own_name
from .windows import Clauses

#: The sections of the table whose functions take clauses such as DISTINCT and OVER.
OVER_ROWS = ("aggregate", "window")
_CLAUSE_NAMES = {"distinct": "DISTINCT", "nulls": "IGNORE NULLS", "order": "WITHIN GROUP", "over": "OVER or FILTER"}


def find_form(name: str, arguments: Sequence[Value | Lambda]) -> tuple[Form, list[Value], str]:
    """Find the first entry of the table that takes a call.

    Args:
        name: The function's name, in lower case.
        arguments: The call's arguments.

    Returns:
        The entry, the arguments as it needs them, and the type of its result.

    Raises:
        UnsupportedSqlError: No entry takes the call.
    """
    if name not in forms_by_name():
        raise UnsupportedSqlError(f"the function {name}")
    kinds = (_describe(argument) for argument in arguments)
    refusal = UnsupportedSqlError(f"{name}({', '.join(kinds)})")
    for form in forms_by_name()[name]:
        try:
            return form, *bind(form, arguments)
        except ArgumentMismatchError:
            continue
        except UnsupportedSqlError as error:
            refusal = error
    raise refusal


def _describe(argument: Value | Lambda) -> str:
    if isinstance(argument, Lambda):
        return "a lambda"
    return argument.type if argument.literal is None else repr(argument.literal[:40])


def apply_form(form: Form, arguments: list[Value], result: str, clauses: Clauses) -> Value:
    """Write a call as Sail must be given it.

    Args:
        form: The entry, which has a `rewrite` or a `code`.
        arguments: The arguments, from `find_form`.
        result: The type of the result, from `find_form`.
        clauses: The call's clauses, such as DISTINCT and OVER.

    Returns:
        The rewritten call.

    Raises:
        UnsupportedSqlError: The entry has no place for one of the clauses.
    """
    template = form.sliding if form.sliding and clauses.frame == "sliding" else form.rewrite
    if clauses.frame and clauses.frame not in form.allows.split():
        raise UnsupportedSqlError(f"{form.names[0]} with this FILTER or window")
    for clause in clauses.sql:
        if form.section not in OVER_ROWS or f"@{clause}" not in template:
            raise UnsupportedSqlError(f"{form.names[0]} with {_CLAUSE_NAMES[clause]}")

    def write(values: list[Value]) -> Value:
        if form.code:
            value: Value = getattr(computed, form.code)(*values)
        else:
            sql = _fill(template, form, values, clauses.sql)
            value = Value(sql, result) if form.section == "generator" else typed(sql, result)
        if form.refuse:
            return refuse_rows(_fill(form.refuse, form, values, clauses.sql), value, form.because)
        return value

    if form.section in OVER_ROWS:
        arguments = [with_own_name(argument) for argument in arguments]
        if form.code:  # The code gives the types, and the template has the places for the clauses.
            argument, result = getattr(computed, form.code)(*arguments)
            return typed(_fill(template, form, [argument], clauses.sql), result)
        return write(arguments)
    used = form.rewrite + form.refuse
    repeated = [index for index in range(len(arguments)) if used.count(f"@{index + 1}") + used.count("@*") > 1]
    return reuse_arguments(arguments, repeated, write)


def reuse_arguments(arguments: list[Value], repeated: Sequence[int], build: Callable[[list[Value]], Value]) -> Value:
    """Return `build(arguments)`, in which the arguments at the `repeated` indexes are computed only once if long."""
    if not repeated:
        return build(arguments)
    index, *others = repeated
    return reuse(
        arguments[index],
        lambda named: reuse_arguments([*arguments[:index], named, *arguments[index + 1 :]], others, build),
    )


def _fill(template: str, form: Form, arguments: list[Value], clauses: Mapping[str, str]) -> str:
    places = {str(number): value.sql for number, value in enumerate(arguments, 1)}
    places |= {"*": ", ".join(places.values()), "name": form.names[0], **clauses}
    return re.sub(r"@(\d|\*|name|distinct|nulls|order|over)", lambda found: places.get(found[1], ""), template)
