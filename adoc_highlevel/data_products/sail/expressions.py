"""Reads a step's SQL, and writes it again in a form on which Sail and Spark agree."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any, ClassVar, NamedTuple

from sqlglot import exp
from sqlglot.dialects.spark import Spark
from sqlglot.errors import ParseError, TokenError
from sqlglot.parsers.spark import SparkParser

from ..columns import find_column, quoted
from ..errors import StepError
from . import functions
from .operators import calculate, comparable, compare, negate, without_negative_zero
from .values import UnsupportedSqlError, Value, convert, decimal, text, typed, unify

MAX_CHARACTERS = 1_000_000
#: Sail overflows its stack, and ends the process, on an expression that is several hundred levels deep.
MAX_DEPTH = 120
_TOO_LARGE = "the expression is too large for the embedded engine: split it over several steps"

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
_INTERVALS = ("year", "month", "day", "hour", "minute", "second")
_FIELDS = ("year", "quarter", "month", "day", "hour", "minute")
_NULL = Value("NULL", "void")


class _Parser(SparkParser):
    """Leaves each function under the name that it was written with."""

    FUNCTIONS: ClassVar[dict[str, Any]] = {}
    FUNCTION_PARSERS: ClassVar[dict[str, Any]] = {
        name: SparkParser.FUNCTION_PARSERS[name] for name in ("CAST", "TRY_CAST", "EXTRACT")
    }
    STRICT_CAST = True


class OutputColumn(NamedTuple):
    """A column that a list of expressions makes: its name, its SQL for Sail, and its Spark type."""

    name: str
    sql: str
    type: str


def syntax_problem(sql: str) -> str | None:
    """Say why this is not a Spark SQL expression, or return None if it may be one."""
    dialect = Spark()
    try:
        _parse(sql)
    except StepError as error:
        try:
            dialect.parse(sql)
        except (ParseError, TokenError):
            return str(error)
    except RecursionError:
        pass
    return None


class Rewriter:
    """Rewrites expressions over a frame with these columns."""

    def __init__(self, columns: Mapping[str, str]) -> None:
        self.columns = columns

    def __call__(self, sql: str, named: bool = False) -> str:
        """With `named`, the expression makes a column, which keeps the name that Spark would give it."""
        node = _parse(sql)
        if not named:
            return _shallow(self.value(node).sql)
        if node == exp.Star():
            return "*"
        source = node
        while isinstance(source, exp.Cast | exp.Paren):
            source = source.this
        value = self.value(node.unalias())
        if not isinstance(source, exp.Alias | exp.Column):
            raise StepError(f"{sql[:200]!r} needs a name: add AS and the name of the new column")
        return f"{_shallow(value.sql)} AS {quoted(source.alias_or_name)}"

    def select(self, expressions: list[str]) -> list[OutputColumn]:
        """Rewrite the expressions of one step."""
        outputs = []
        for sql in expressions:
            node = _parse(sql)
            if node == exp.Star():
                outputs += [OutputColumn(name, quoted(name), kind) for name, kind in self.columns.items()]
                continue
            self(sql, named=True)
            value = self.value(node.unalias())
            while isinstance(node, exp.Cast | exp.Paren):
                node = node.this
            outputs.append(OutputColumn(node.alias_or_name, value.sql, value.type))
        return outputs

    def expression(self, sql: str) -> Value:
        """Rewrite one expression."""
        value = self.value(_parse(sql))
        _shallow(value.sql)
        return value

    def condition(self, sql: str) -> str:
        """Rewrite an expression that must be true or false."""
        value = self.expression(sql)
        if value.type != "boolean":
            raise StepError(f"the condition is {value.type}, where true or false is needed")
        return value.sql

    def value(self, node: Any) -> Value:
        result = self._leaf(node) or self._operation(node) or self._predicate(node)
        if result is None:
            raise UnsupportedSqlError(node.sql("spark")[:200])
        if len(result.sql) > MAX_CHARACTERS:
            raise StepError(_TOO_LARGE)
        return result

    def _leaf(self, node: Any) -> Value | None:
        match node:
            case exp.Column() if not node.table:
                name = find_column(node.name, self.columns)
                return Value(quoted(name), self.columns[name])
            case exp.RawString():
                return text(node.name)
            case exp.Literal():
                return text(node.name) if node.is_string else _number(node.name)
            case exp.Boolean():
                return Value(node.sql(), "boolean")
            case exp.Null():
                return _NULL
            case exp.Interval() if (unit := node.text("unit").lower().removesuffix("s")) in _INTERVALS:
                return Value(f"INTERVAL {text(node.name).sql} {unit}", f"interval {unit}")
            case exp.CurrentDate() | exp.CurrentTimestamp():
                return functions.call(node.sql_name().lower(), [])
        return None

    def _operation(self, node: Any) -> Value | None:
        value = self.value
        match node:
            case exp.Paren():
                return value(node.this)
            case exp.Cast():
                kind = node.to.sql("spark").lower().replace(" ", "")
                kind = {"decimal": "decimal(10,0)"}.get(kind, kind)
                kind = kind.replace(")", ",0)") if kind.startswith("decimal") and "," not in kind else kind
                return convert(value(node.this), kind, trying=isinstance(node, exp.TryCast))._replace(literal=None)
            case exp.Neg():
                return negate(value(node.this))
            case exp.DPipe() if not any(isinstance(part, exp.Add | exp.Sub) for part in node.flatten(unnest=False)):
                # The parser ranks || below + and -, where Spark ranks them alike.
                return functions.call("concat", [value(part) for part in node.flatten()])
            case exp.Anonymous():
                return self._call(node, "")
            case exp.Window() if isinstance(node.this, exp.Anonymous) and not node.alias:
                return self._call(node.this, self._window(node))
            case exp.Extract() if node.name.lower() in _FIELDS:
                return functions.call(node.name.lower(), [value(node.expression)])
            case exp.Bracket() if (items := value(node.this)).type == "array<string>" and len(node.expressions) == 1:
                return typed(f"get({items.sql}, {convert(value(node.expressions[0]), 'int').sql})", "string")
            case exp.If() if node.args.get("false"):
                case = self._condition(node.this), value(node.args["true"])
                return functions.choose([case], value(node.args["false"]))
            case exp.Case():
                cases = [(self._when(node.this, when.this), value(when.args["true"])) for when in node.args["ifs"]]
                return functions.choose(cases, value(node.args["default"]) if node.args.get("default") else _NULL)
            case _ if type(node) in _ARITHMETIC:
                return calculate(value(node.this), _ARITHMETIC[type(node)], value(node.expression))
        return None

    def _predicate(self, node: Any) -> Value | None:
        value = self.value
        match node:
            case exp.And() | exp.Or():
                sql = _balanced(node.key, [self._condition(part).sql for part in node.flatten()])
            case exp.Not():
                sql = f"NOT {self._condition(node.this).sql}"
            case exp.Is() if isinstance(node.expression, exp.Null | exp.Boolean):
                sql = f"{value(node.this).sql} IS {node.expression.sql()}"
            case exp.Between():
                subject, low, high = (value(node.args[part]) for part in ("this", "low", "high"))
                sql = f"{compare(subject, '>=', low).sql} AND {compare(subject, '<=', high).sql}"
            case exp.In() if node.expressions:
                subject, *options = unify([*map(value, [node.this, *node.expressions])])
                if any(option.find(exp.Column) for option in node.expressions):  # Sail's IN mistakes their nulls.
                    sql = _balanced("or", [compare(subject, "=", option).sql for option in options])
                else:
                    listed = ", ".join(without_negative_zero(option).sql for option in options)
                    sql = f"{comparable(subject).sql} IN ({listed})"
            case exp.Like() | exp.ILike():
                subject, pattern = (convert(value(part), "string") for part in (node.this, node.expression))
                sql = f"{subject.sql} {node.key} {pattern.sql}"
            case exp.RegexpLike():
                sql = functions.call("regexp_like", [value(node.this), value(node.expression)]).sql
            case _ if type(node) in _COMPARISONS:
                return compare(value(node.this), _COMPARISONS[type(node)], value(node.expression))
            case _:
                return None
        return Value(f"(NOT ({sql}))" if node.args.get("negate") else f"({sql})", "boolean")

    def _condition(self, node: Any) -> Value:
        condition = self.value(node)
        if condition.type not in ("boolean", "void"):
            raise StepError(f"{node.sql('spark')} is {condition.type}, where true or false is needed")
        return convert(condition, "boolean")

    def _when(self, subject: Any, test: Any) -> Value:
        return compare(self.value(subject), "=", self.value(test)) if subject else self._condition(test)

    def _call(self, node: exp.Anonymous, over: str) -> Value:
        name, parts = node.name.lower(), node.expressions
        distinct = len(parts) == 1 and isinstance(parts[0], exp.Distinct)
        if name == "count" and parts == [exp.Star()]:
            parts = [exp.Literal.number(1)]
        arguments = [self.value(part) for part in (parts[0].expressions if distinct else parts)]
        if result := functions.aggregate(name, arguments, distinct, over):
            return result
        if over or distinct:
            raise UnsupportedSqlError(f"the function {name}")
        return functions.call(name, arguments)

    def _window(self, node: exp.Window) -> str:
        def key(part: Any) -> str:
            return without_negative_zero(self.value(part)).sql

        def ordering(part: exp.Ordered) -> str:
            direction = "DESC" if part.args.get("desc") else "ASC"
            return f"{key(part.this)} {direction} NULLS {'FIRST' if part.args.get('nulls_first') else 'LAST'}"

        clauses = []
        if partition := node.args.get("partition_by"):
            clauses.append(f"PARTITION BY {', '.join(map(key, partition))}")
        if order := node.args.get("order"):
            clauses.append(f"ORDER BY {', '.join(map(ordering, order.expressions))}")
        if frame := node.args.get("spec"):
            if frame.text("kind").upper() != "ROWS" or frame.find(exp.Func, exp.Query):
                raise UnsupportedSqlError(frame.sql("spark"))
            clauses.append(frame.sql("spark"))
        return f" OVER ({' '.join(clauses)})"


def _parse(sql: str) -> Any:
    dialect = Spark()
    try:
        (node,) = _Parser(dialect=dialect).parse(dialect.tokenize(sql), sql)
    except ParseError as error:
        raise StepError(f"{sql[:200]!r} is not valid SQL near {error.errors[0]['highlight']!r}") from None
    except (TokenError, ValueError):
        node = None
    if node is None:
        raise StepError(f"{sql[:200]!r} is not one SQL expression")
    return node


def _balanced(operator: str, conditions: list[str]) -> str:
    """A long chain would nest as deeply as it is long."""
    if len(conditions) == 1:
        return conditions[0]
    half = len(conditions) // 2
    return f"({_balanced(operator, conditions[:half])} {operator} {_balanced(operator, conditions[half:])})"


def _shallow(sql: str) -> str:
    brackets = re.findall(r"[()]", re.sub(r"'(?:[^'\\]|\\.)*'|`[^`]*`", "", sql))
    if max(accumulate(1 if bracket == "(" else -1 for bracket in brackets), default=0) > MAX_DEPTH:
        raise StepError(_TOO_LARGE)
    return sql


def _number(digits: str) -> Value:
    if "e" in digits.lower():
        return typed(digits, "double")
    whole, point, fraction = digits.partition(".")
    if not point and int(whole) < 2**63:
        return Value(str(int(whole)), "int" if int(whole) < 2**31 else "bigint", str(int(whole)))
    return typed(text(digits).sql, decimal(max(len(whole.lstrip("0")) + len(fraction), 1), len(fraction)))
