"""Walks the syntax tree of a step's SQL, and writes it again in a form on which Sail and Spark agree."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from sqlglot import exp

from ..columns import find_column, quoted
from ..errors import StepError
from . import literals
from .arguments import Lambda
from .casts import convert, unify
from .computed import struct_field
from .functions import apply_form, find_form, reuse_arguments
from .operators import calculate, choose, comparable, compare, negate, without_negative_zero
from .parsing import parse, type_name
from .table import forms_by_name
from .values import NULL, QUOTED_TEXT, UnsupportedSqlError, Value, integer, text
from .windows import CLAUSE_NODES, NO_CLAUSES, Clauses, split_call

MAX_CHARACTERS = 1_000_000
#: Sail overflows its stack, and ends the process, on an expression that is several hundred levels deep.
MAX_DEPTH = 120
_TOO_LARGE = "an expression this large: split it over several steps"

_ARITHMETIC = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/", exp.Mod: "%", exp.IntDiv: "div"}
_COMPARISONS = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
    exp.NullSafeEQ: "<=>",
    exp.NullSafeNEQ: "IS DISTINCT FROM",
}
#: The operators that have an entry in the function table.
_BITWISE = {
    exp.BitwiseAnd: "&",
    exp.BitwiseOr: "|",
    exp.BitwiseXor: "^",
    exp.BitwiseLeftShift: "shiftleft",
    exp.BitwiseRightShift: "shiftright",
}
#: With three arguments, these functions take a bare word such as DAY as their first.
_TAKE_A_UNIT = ("timestampadd", "dateadd", "date_add", "timestampdiff", "datediff", "date_diff", "timediff")
#: Names that Spark knows although no column has them.
_BUILT_IN_NAMES = (
    "user",
    "current_time",
    "current_catalog",
    "current_schema",
    "current_path",
    "_metadata",
    "grouping__id",
)


class Walker(NamedTuple):
    """Rewrites a syntax tree. A name means a lambda's variable if there is one, then a column, then an alias.

    Attributes:
        columns: The columns' names and types.
        aliases: The earlier aliases of the step, in lower case. None marks one that cannot be used again.
        variables: The variables of the enclosing lambdas, in lower case.
    """

    columns: Mapping[str, str]
    aliases: Mapping[str, Value | None]
    variables: Mapping[str, Value]

    def rewrite_whole(self, node: Any, may_add_rows: bool = False) -> Value:
        """Rewrite an expression that is not part of another, and check that Sail can take it."""
        if any(call is not node or not may_add_rows for call in find_calls(node, "generator")):
            raise UnsupportedSqlError("a function that adds rows, inside another expression")
        try:
            value = self.rewrite(node)
        except RecursionError:
            raise UnsupportedSqlError(_TOO_LARGE) from None
        brackets = re.findall(r"[()]", re.sub(QUOTED_TEXT, "", value.sql))
        if max(accumulate(1 if bracket == "(" else -1 for bracket in brackets), default=0) > MAX_DEPTH:
            raise UnsupportedSqlError(_TOO_LARGE)
        return value

    def rewrite(self, node: Any) -> Value:
        """Rewrite any part of an expression."""
        result = self._leaf(node) or self._operation(node) or self._predicate(node)
        if result is None:
            raise UnsupportedSqlError(node.sql("spark")[:200])
        if len(result.sql) > MAX_CHARACTERS:
            raise UnsupportedSqlError(_TOO_LARGE)
        return result

    def _leaf(self, node: Any) -> Value | None:
        match node:
            case exp.Column() if not node.is_star:
                return self.look_up([part.name for part in node.parts])
            case exp.Identifier():
                return self.look_up([node.name])
            case exp.RawString():
                return text(node.name)
            case exp.Literal():
                return text(node.name) if node.is_string else literals.number(node.name)
            case exp.Concat():
                raise UnsupportedSqlError(
                    "two quotes in a row, which versions of Spark read differently: write \\' instead"
                )
            case exp.Boolean():
                return Value(node.sql(), "boolean", node.sql().lower())
            case exp.Null():
                return NULL
            case exp.Interval() | exp.Add() if words := _interval_words(node):
                return literals.interval(words)
            case exp.CurrentDate() | exp.CurrentTimestamp():
                return self._call(node.sql_name().lower(), [])
        return None

    def look_up(self, names: list[str]) -> Value:
        """Look up a name, followed by any fields, such as `address.city`."""
        first, *fields = names
        key = first.lower()
        is_column = first in self.columns or any(key == column.lower() for column in self.columns)
        if key in self.variables:
            value: Value | None = self.variables[key]
        elif not is_column and key in self.aliases:
            value = self.aliases[key]
        elif not is_column and (fields or key in _BUILT_IN_NAMES):  # The first part may be the name of a table.
            value = None
        else:
            column = find_column(first, self.columns)
            value = Value(quoted(column), self.columns[column])
        if value is None:
            raise UnsupportedSqlError(f"the name {'.'.join(names)!r} in this place")
        for field in fields:
            value = self._member(value, text(field))
        return value

    def _member(self, container: Value, key: Value) -> Value:
        """Rewrite `container[key]` or `container.key`."""
        if container.type.startswith("map<"):
            return self._call("element_at", [container, key])
        if key.type == "string" and key.literal:
            return struct_field(container, key.literal)
        return self._call("get", [container, key])

    def _operation(self, node: Any) -> Value | None:
        rewrite = self.rewrite
        match node:
            case exp.Paren():
                return rewrite(node.this)
            case exp.Cast():
                trying = isinstance(node, exp.TryCast)
                return convert(rewrite(node.this), type_name(node.to), trying=trying)._replace(literal=None)
            case exp.Neg():
                return negate(rewrite(node.this))
            case exp.DPipe() if not any(isinstance(part, exp.Add | exp.Sub) for part in node.flatten(unnest=False)):
                # The parser ranks || below + and -, where Spark ranks them alike.
                return self._call("concat", [rewrite(part) for part in node.flatten()])
            case _ if isinstance(node, (exp.Anonymous, *CLAUSE_NODES)):
                return self._written_call(node)
            case exp.Bracket() if len(node.expressions) == 1:
                return self._member(rewrite(node.this), rewrite(node.expressions[0]))
            case exp.Dot() if isinstance(node.expression, exp.Identifier):
                return self._member(rewrite(node.this), text(node.name))
            case exp.Case():
                cases = [(self._when(node.this, when.this), rewrite(when.args["true"])) for when in node.args["ifs"]]
                return choose(cases, rewrite(node.args["default"]) if node.args.get("default") else NULL)
            case exp.BitwiseNot():
                return self._call("~", [rewrite(node.this)])
            case _ if type(node) in _BITWISE and type(node.this) not in _BITWISE.keys() - {type(node)}:
                # The parser ranks the bitwise operators alike and Spark does not, so a mix of them needs brackets.
                return self._call(_BITWISE[type(node)], [rewrite(node.this), rewrite(node.expression)])
            case _ if type(node) in _ARITHMETIC:
                return calculate(rewrite(node.this), _ARITHMETIC[type(node)], rewrite(node.expression))
        return None

    def _predicate(self, node: Any) -> Value | None:
        rewrite = self.rewrite
        match node:
            case exp.And() | exp.Or():
                sql = _balanced(node.key, [self._boolean(part).sql for part in node.flatten()])
            case exp.Not():
                sql = f"NOT {self._boolean(node.this).sql}"
            case exp.Is() if isinstance(node.expression, exp.Null | exp.Boolean):
                sql = f"{rewrite(node.this).sql} IS {node.expression.sql()}"
            case exp.Between():
                subject, low, high = (rewrite(node.args[part]) for part in ("this", "low", "high"))
                sql = f"{compare(subject, '>=', low).sql} AND {compare(subject, '<=', high).sql}"
            case exp.In() if node.expressions:
                subject, *options = unify([*map(rewrite, [node.this, *node.expressions])])
                if any(option.find(exp.Identifier) for option in node.expressions):  # Sail's IN mistakes their nulls.
                    sql = _balanced("or", [compare(subject, "=", option).sql for option in options])
                else:
                    listed = ", ".join(without_negative_zero(option).sql for option in options)
                    sql = f"{comparable(subject).sql} IN ({listed})"
            case exp.Like() | exp.ILike():
                return self._like(node, "\\")
            case exp.Escape() if isinstance(node.this, exp.Like | exp.ILike):
                return self._like(node.this, node.expression.name)
            case exp.RegexpLike():
                sql = self._call("regexp_like", [rewrite(node.this), rewrite(node.expression)]).sql
            case _ if type(node) in _COMPARISONS:
                return compare(rewrite(node.this), _COMPARISONS[type(node)], rewrite(node.expression))
            case _:
                return None
        return Value(f"(NOT ({sql}))" if node.args.get("negate") else f"({sql})", "boolean")

    def _like(self, node: Any, escape: str) -> Value:
        """Rewrite LIKE or ILIKE, with one pattern or with ANY or ALL of several."""
        right = node.expression
        listed = right.this if isinstance(right, exp.Any | exp.All) else right
        if isinstance(right, exp.Anonymous) and right.name.lower() in ("any", "some", "all"):
            listed = exp.Tuple(expressions=right.expressions)
        needs_all = isinstance(right, exp.All) or (isinstance(right, exp.Anonymous) and right.name.lower() == "all")
        subject, tests = convert(self.rewrite(node.this), "string"), []
        for part in listed.expressions if isinstance(listed, exp.Tuple) else [listed]:
            pattern = _with_backslash(convert(self.rewrite(part), "string"), escape)
            tests.append(f"({'NOT ' * bool(node.args.get('negate'))}({subject.sql} {node.key} {pattern.sql}))")
        return Value(_balanced("and" if needs_all else "or", tests), "boolean")

    def _boolean(self, node: Any) -> Value:
        condition = self.rewrite(node)
        if condition.type == "string":  # Some places read text as true or false, depending on Spark's settings.
            raise UnsupportedSqlError(f"the text {node.sql('spark')[:200]} as a condition")
        if condition.type not in ("boolean", "void"):
            raise StepError(f"{node.sql('spark')[:200]} is {condition.type}, where true or false is needed")
        return convert(condition, "boolean")

    def _when(self, subject: Any, test: Any) -> Value:
        return compare(self.rewrite(subject), "=", self.rewrite(test)) if subject else self._boolean(test)

    def _written_call(self, node: Any) -> Value:
        """Rewrite a call as the user wrote it, with any clauses, and with arguments that are not plain values."""
        name, parts, clauses = split_call(node, self.rewrite)
        if name not in forms_by_name() and name != "struct":
            raise UnsupportedSqlError(f"the function {name}")
        if name == "count" and parts == [exp.Star()] and "distinct" not in clauses.sql:
            return self._call(name, [integer(1)], clauses)
        if name in _TAKE_A_UNIT and len(parts) == 3 and isinstance(parts[0], exp.Column):
            parts[0] = exp.Literal.string(parts[0].name)
        if name == "struct":
            names = (part.output_name if isinstance(part, exp.Alias | exp.Column) else "" for part in parts)
            fields = (exp.Literal.string(field or f"col{number}") for number, field in enumerate(names, 1))
            name, parts = (
                "named_struct",
                [x for pair in zip(fields, parts, strict=True) for x in (pair[0], pair[1].unalias())],
            )
        arguments = [self._lambda(part) if isinstance(part, exp.Lambda) else self.rewrite(part) for part in parts]
        return self._call(name, arguments, clauses)

    def _lambda(self, node: exp.Lambda) -> Lambda:
        def rewrite(kinds: list[str]) -> Value:
            names = [f"__{len(self.variables)}_{index}" for index in range(len(kinds))]
            own = {p.name.lower(): Value(n, kind) for p, n, kind in zip(node.expressions, names, kinds, strict=True)}
            # The new names stay in the mapping too, so that a nested lambda gets other ones.
            body = self._replace(variables={**self.variables, **own, **dict.fromkeys(names, NULL)}).rewrite(node.this)
            parameters = names[0] if len(names) == 1 else f"({', '.join(names)})"
            return Value(f"{parameters} -> {body.sql}", body.type, literal="")

        return Lambda(len(node.expressions), rewrite)

    def _call(self, name: str, arguments: Sequence[Value | Lambda], clauses: Clauses = NO_CLAUSES) -> Value:
        form, values, result = find_form(name, arguments)
        if not form.means or clauses.sql:
            return apply_form(form, values, result, clauses)

        def expand(values: list[Value]) -> Value:
            variables = {f"argument{number}": value for number, value in enumerate(values, 1)}
            return Walker({}, {}, variables).rewrite(_parse_meaning(form.means))._replace(literal=None)

        repeated = [index for index in range(len(values)) if form.means.count(f"@{index + 1}") > 1]
        return reuse_arguments(values, repeated, expand)


@cache
def _parse_meaning(means: str) -> Any:
    return parse(means.replace("@", "argument"))


def find_calls(node: Any, *sections: str) -> list[Any]:
    """Find the calls of functions that stand in these sections of the table."""
    forms = forms_by_name()
    return [
        call
        for call in node.find_all(exp.Anonymous)
        if any(form.section in sections for form in forms.get(call.name.lower(), ()))
    ]


def _interval_words(node: Any) -> str | None:
    """Return the words of an interval. The parser reads `INTERVAL 1 DAY 2 HOURS` as a sum of two intervals."""
    if isinstance(node, exp.Add):
        last = isinstance(node.expression, exp.Interval | exp.Add) and _interval_words(node.expression)
        first = last and isinstance(node.this, exp.Interval | exp.Add) and _interval_words(node.this)
        return f"{first} {last}" if first else None
    unit = node.args.get("unit")
    return f"{node.name} {unit.sql() if unit else ''}" if isinstance(node.this, exp.Literal) else None


def _with_backslash(pattern: Value, escape: str) -> Value:
    """Write a LIKE pattern with a backslash as its escape character, the only one that Sail takes."""
    if escape == "\\":
        return pattern
    if pattern.literal is None or "\\" in pattern.literal or escape * 2 in pattern.literal:
        raise UnsupportedSqlError(f"this pattern with ESCAPE {escape!r}")
    return text(pattern.literal.replace(escape, "\\"))


def _balanced(operator: str, conditions: list[str]) -> str:
    """Join conditions as a balanced tree, because a plain chain would nest as deeply as it is long."""
    if len(conditions) == 1:
        return conditions[0]
    half = len(conditions) // 2
    return f"({_balanced(operator, conditions[:half])} {operator} {_balanced(operator, conditions[half:])})"
