"""Conditions, between a file's DuckDB SQL and a tenant's Spark SQL.

sqlglot parses both, and writes the operators. Only what is listed here is translated, and `make test-spark` compares
each entry on both engines. Everything else is refused, since a condition that changes its meaning gives no error.
"""

import re
from collections.abc import Hashable, Mapping
from functools import lru_cache

import sqlglot
from sqlglot import exp

from ..._core.datafiles.names import literal as duckdb_string
from . import regex, spark_text
from .errors import PolicyFileError
from .tables import Kind, Table

MAX_SQL_LENGTH = 100_000

_COMPARISONS = (exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.NullSafeEQ, exp.NullSafeNEQ, exp.In, exp.Between)
_PREDICATES = (*_COMPARISONS, exp.Is, exp.Like, exp.ILike, exp.RegexpLike, exp.Not)
_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod)
#: Written the same way in both, with the same meaning.
_OPERATORS = (*_COMPARISONS, *_ARITHMETIC, exp.Is, exp.And, exp.Or, exp.Not, exp.Neg, exp.Paren, exp.DPipe, exp.Case)
#: By sqlglot's key: the fewest and most arguments, and the names in DuckDB and in Spark.
_FUNCTIONS = {
    **{key: (1, 1, key, key) for key in ("abs", "lower", "upper", "length", "year", "month", "day", "hour", "minute")},
    **{key: (1, 100, key, key) for key in ("coalesce", "greatest", "least")},
    **{key: (2, 2, key, key) for key in ("nullif", "contains", "left", "right")},
    **{key: (3, 3, key, key) for key in ("if", "replace")},
    "round": (1, 2, "round", "round"),
    "substring": (2, 3, "substring", "substring"),
    "concatws": (2, 100, "concat_ws", "concat_ws"),
    "startswith": (2, 2, "starts_with", "startswith"),
    "endswith": (2, 2, "ends_with", "endswith"),
    "now": (0, 0, "now", "now"),
}
_CASTS = {"DOUBLE": "DOUBLE", "DATE": "DATE", "TIMESTAMP": "TIMESTAMP", "TEXT": "STRING", "VARCHAR": "STRING"}
_INTERVAL_UNITS = ("YEAR", "MONTH", "WEEK", "DAY", "HOUR", "MINUTE", "SECOND")
#: What DuckDB's trim() removes. Spark's removes only the first.
_SPACES = " \u00a0\u1680" + "".join(map(chr, range(0x2000, 0x200B))) + "\u202f\u205f\u3000"


def to_spark(sql: str, table: Table, variables: Mapping[str, object] | None = None) -> str:
    """A file's condition in Spark SQL, with the catalog's column names and each variable's value written in."""
    tree = _parse(sql, "duckdb")
    if isinstance(tree, (*_ARITHMETIC, exp.Literal, exp.DPipe)):
        raise PolicyFileError(f"{sql!r} must be a condition, such as amount > 0")
    return _ToSpark(table, variables or {}).translate(tree)


def never_null(condition: str) -> str:
    """A Spark condition that is false where the given one is null."""
    return f"COALESCE({condition}, FALSE)"


@lru_cache(maxsize=4096)
def from_spark(sql: str) -> str | None:
    """DuckDB SQL that `to_spark` turns into this condition again, if there is any."""
    try:
        translated = _ToDuckDb().translate(_without_wrapper(_parse(sql, "spark")))
        return translated if outline(to_spark(translated, Table(""))) == outline(sql) else None
    except PolicyFileError:
        return None


@lru_cache(maxsize=4096)
def outline(sql: str) -> Hashable:
    """What Spark conditions share if they differ only in spacing, case, quoted names, brackets and `never_null`."""
    try:
        tree = _without_wrapper(_parse(sql, "spark"))
    except PolicyFileError:
        return sql
    for node in list(tree.walk()):
        if isinstance(node, exp.Identifier):
            node.replace(exp.Identifier(this=node.name.lower(), quoted=True))
        elif isinstance(node, exp.Paren):
            node.replace(node.this)
    return tree


def _without_wrapper(tree: exp.Expr) -> exp.Expr:
    tree = tree.unnest()
    while isinstance(tree, exp.Coalesce) and tree.expressions == [exp.false()]:
        tree = tree.this.unnest()
    return tree.copy()


def _parse(sql: str, dialect: str) -> exp.Expr:
    if len(sql) > MAX_SQL_LENGTH:
        raise PolicyFileError(f"the SQL is longer than {MAX_SQL_LENGTH:,} characters")
    if dialect == "spark":  # sqlglot does not read \u escapes
        sql = re.sub(r"\\\\|\\u(?!0027|005C)([0-9A-F]{4})", lambda it: chr(int(it[1], 16)) if it[1] else it[0], sql)
    try:
        tokens = sqlglot.tokenize(sql, read=dialect)
        for token in tokens:
            if token.token_type.name in ("TILDE", "RLIKE") and "~" in token.text:
                raise PolicyFileError("write regexp_full_match(text, pattern) in place of ~")
        parser = sqlglot.Dialect.get_or_raise(dialect).parser()
        (tree,) = parser.parse_into(exp.Condition, tokens, sql)
    except PolicyFileError:
        raise
    except (sqlglot.errors.SqlglotError, ValueError, RecursionError):
        tree = None
    if not isinstance(tree, exp.Expr):
        raise PolicyFileError(f"{sql!r} cannot be read as one condition, such as amount > 0")
    return tree


def _key(node: exp.Expr) -> str:
    """A function's name without underscores, whether or not sqlglot has a class for it."""
    return node.name.lower().replace("_", "") if isinstance(node, exp.Anonymous) else node.key


def _arguments(node: exp.Expr) -> list[exp.Expr]:
    """A call's arguments, without the conversions that sqlglot's Spark parser adds."""
    given = node.expressions if isinstance(node, exp.Anonymous) else node.iter_expressions()
    return [each.this if each.key in ("tsordstodate", "tsordstotimestamp") else each for each in given]


def _is_number(node: exp.Expr, least: float) -> bool:
    return isinstance(node, exp.Literal) and not node.is_string and float(node.name) >= least


class _Translator:
    """What both directions share. A subclass writes names, text and the functions that differ."""

    source: str
    target: str

    def translate(self, tree: exp.Expr) -> str:
        try:
            return self.write(tree)
        except RecursionError:
            raise PolicyFileError("the SQL is nested too deeply") from None

    def write(self, node: exp.Expr) -> str:
        sql = self.write_special(node) or self._write_shared(node)
        if len(sql) > MAX_SQL_LENGTH:
            raise PolicyFileError(f"the SQL would be longer than {MAX_SQL_LENGTH:,} characters")
        return sql

    def write_special(self, node: exp.Expr) -> str | None:
        raise NotImplementedError

    def string(self, text: str) -> str:
        raise NotImplementedError

    def refuse(self, node: exp.Expr, advice: str = "") -> PolicyFileError:
        advice = advice or "write it another way, or give Spark SQL in a rule's wire form"
        shown = node.sql(self.source, unsupported_level=sqlglot.ErrorLevel.IGNORE)[:80]
        return PolicyFileError(f"{shown} has no sure translation to Spark SQL; {advice}")

    def call(self, name: str, arguments: list[exp.Expr]) -> str:
        name = name.upper() if self.target == "spark" else name
        return f"{name}({', '.join(map(self.write, arguments))})"

    def text_of(self, node: exp.Expr) -> str:
        """The text of an argument that must be written out."""
        if not node.is_string:
            raise self.refuse(node.parent or node, "its pattern must be text in quotes")
        return node.name

    def predicate(self, node: exp.Expr, sql: str) -> str:
        """Brackets, for a call that becomes an operator and stands beside another."""
        return f"({sql})" if isinstance(node.parent, _PREDICATES) and not isinstance(node.parent, exp.Not) else sql

    def _write_shared(self, node: exp.Expr) -> str:
        if isinstance(node, exp.Literal):
            return self.string(node.name) if node.is_string else node.name
        if isinstance(node, exp.Null | exp.Boolean):
            return node.sql()
        if isinstance(node, exp.CurrentDate | exp.CurrentTimestamp) and not _arguments(node):
            return "CURRENT_DATE" if isinstance(node, exp.CurrentDate) else "NOW()"
        if isinstance(node, exp.Cast):
            return self._cast(node)
        if isinstance(node, exp.Interval):
            return self._interval(node)
        if isinstance(node, exp.Extract) and node.name.upper() in ("YEAR", "MONTH", "DAY", "HOUR", "MINUTE"):
            return f"EXTRACT({node.name.upper()} FROM {self.write(node.expression)})"
        if isinstance(node, exp.If) and isinstance(node.parent, exp.Case) and node.arg_key == "ifs":
            return f"WHEN {self.write(node.this)} THEN {self.write(node.args['true'])}"
        if isinstance(node, _OPERATORS):
            return self._operator(node)
        return self._function(node)

    def _function(self, node: exp.Expr) -> str:
        key, arguments = _key(node), _arguments(node)
        fewest, most, in_duckdb, in_spark = _FUNCTIONS.get(key, (1, 0, "", ""))
        if not fewest <= len(arguments) <= most:
            raise self.refuse(node)
        if key in ("substring", "left", "right") and not all(_is_number(each, 1) for each in arguments[1:]):
            raise self.refuse(node, "its positions must be numbers from 1")
        return self.call(in_spark if self.target == "spark" else in_duckdb, arguments)

    def _operator(self, node: exp.Expr) -> str:
        self.require_brackets(node)
        if isinstance(node, exp.Mod) and not _is_number(node.expression, 1):
            raise self.refuse(node, "the divisor of % must be a number from 1")
        if isinstance(node, exp.In) and not node.expressions:
            raise self.refuse(node)
        if isinstance(node, exp.Case):
            start = [self.write(node.this)] if node.this else []
            end = [f"ELSE {self.write(node.args['default'])}"] if node.args.get("default") else []
            return " ".join(["CASE", *start, *map(self.write, node.args["ifs"]), *end, "END"])
        if isinstance(node, exp.Div | exp.Mod):  # sqlglot would add a guard of its own against zero
            return f"{self.write(node.this)} {'/' if node.key == 'div' else '%'} {self.write(node.expression)}"
        if isinstance(node, exp.Not) and isinstance(node.this, exp.Is):
            self.require_brackets(node.this)
            return f"{self.write(node.this.this)} IS NOT {self.write(node.this.expression)}"
        parts = {key: self._written(value) for key, value in node.args.items()}
        return type(node)(**parts).sql(self.target)

    def _written(self, value: object) -> object:
        if isinstance(value, list):
            return list(map(self._written, value))
        return exp.Var(this=self.write(value)) if isinstance(value, exp.Expr) else value

    def require_brackets(self, node: exp.Expr) -> None:
        """Refuse neighbouring operators that the two engines bind in different orders."""
        operands = tuple(node.iter_expressions())
        if isinstance(node, _PREDICATES) and not isinstance(node, exp.Not):
            unclear = any(isinstance(each, _PREDICATES) and not isinstance(each, exp.RegexpLike) for each in operands)
        else:
            kinds = [type(each) for each in (node, *operands)]
            unclear = isinstance(node, (exp.DPipe, *_ARITHMETIC)) and exp.DPipe in kinds
            unclear = unclear and any(kind in _ARITHMETIC for kind in kinds)
        if unclear:
            raise self.refuse(node, "add brackets to show what is worked out first")

    def like(self, node: exp.Expr, pattern: str) -> str:
        self.require_brackets(node)
        operator = ("NOT " if node.args.get("negate") else "") + node.key.upper()
        return f"{self.write(node.this)} {operator} {self.string(pattern)}"

    def trim(self, node: exp.Expr) -> tuple[str, str]:
        """The side and the text of a trim."""
        return str(node.args.get("position") or "BOTH").upper(), self.write(node.this)

    def _cast(self, node: exp.Cast) -> str:
        kind = node.to.this.name
        if kind.startswith("TIMESTAMP"):
            kind = "TIMESTAMP"
        if kind == "DECIMAL":
            written = node.to.sql(self.source)
        elif kind in _CASTS and not node.to.expressions:
            written = _CASTS[kind]
        else:  # for one, DuckDB rounds to a whole number where Spark cuts off
            raise self.refuse(node, "cast to DOUBLE, DECIMAL, VARCHAR, DATE or TIMESTAMP")
        return f"{'TRY_CAST' if node.args.get('safe') else 'CAST'}({self.write(node.this)} AS {written})"

    def _interval(self, node: exp.Interval) -> str:
        unit = node.text("unit").upper().removesuffix("S")
        if unit not in _INTERVAL_UNITS or not isinstance(node.this, exp.Literal) or not node.name.isdecimal():
            raise self.refuse(node, "write an interval like INTERVAL 7 DAY")
        return f"INTERVAL {node.name} {unit}"


class _ToSpark(_Translator):
    source, target = "duckdb", "spark"

    def __init__(self, table: Table, variables: Mapping[str, object]) -> None:
        self.table = table
        self.variables = variables

    def string(self, text: str) -> str:
        return spark_text.string(text)

    def write_special(self, node: exp.Expr) -> str | None:
        key, arguments = _key(node), _arguments(node)
        if isinstance(node, exp.Column):
            return self._column(node)
        if isinstance(node, exp.Placeholder | exp.Parameter):
            return self._variable(node.name)
        if isinstance(node, exp.Div):
            return self._division(node)
        if isinstance(node, exp.Sub) and self._is_time(node.expression):
            raise self.refuse(node, "for the days between two dates, write date_diff('day', first, second)")
        if isinstance(node, exp.Like | exp.ILike):  # only Spark takes a backslash for an escape
            return self.like(node, self.text_of(node.expression).replace("\\", "\\\\"))
        if isinstance(node, exp.Trim):
            side, text = self.trim(node)
            removed = self.text_of(node.expression) if node.expression else _SPACES
            if removed == " ":
                return f"{ {'LEADING': 'L', 'TRAILING': 'R', 'BOTH': ''}[side] }TRIM({text})"
            return f"TRIM({side} {self.string(removed)} FROM {text})"
        if key in ("regexplike", "regexpfullmatch", "similarto") and len(arguments) == 2:
            pattern = regex.to_java(self.text_of(arguments[1]), whole=key != "regexplike")
            return self.predicate(node, f"{self.write(arguments[0])} RLIKE {self.string(pattern)}")
        if key == "concat":  # DuckDB's passes over nulls
            return self.call("concat_ws", [exp.Literal.string(""), *arguments])
        if key == "isnan" and len(arguments) == 1:  # DuckDB's is null for a null
            return self.predicate(node, f"{self.write(arguments[0])} = CAST('NaN' AS DOUBLE)")
        if isinstance(node, exp.DateDiff) and node.text("unit").upper() == "DAY":
            return self.call("datediff", [node.this, node.expression])
        return None

    def _column(self, node: exp.Column) -> str:
        if node.table or not isinstance(node.this, exp.Identifier):
            raise self.refuse(node)
        column = self.table.column(node.name)
        name = spark_text.name(column.name)
        if column.name.casefold() != node.name.casefold():
            raise PolicyFileError(f'inside SQL, write the column {node.name!r} as the table has it: "{column.name}"')
        if node.parent is None and column.kind not in (Kind.BOOLEAN, Kind.UNKNOWN):
            raise PolicyFileError(f"{node.name!r} is not a condition, such as amount > 0")
        beside = node.parent.iter_expressions() if isinstance(node.parent, _COMPARISONS) else ()
        if column.kind is Kind.FLOAT and any(each.is_number and not each.is_int for each in beside):
            return f"CAST(CAST({name} AS STRING) AS DOUBLE)"  # as in a range rule
        return name

    def _variable(self, name: str) -> str:
        if name not in self.variables:
            raise PolicyFileError(f"${name} needs a value under 'variables', since only its value can be sent")
        value = spark_text.literal(self.variables[name])
        return f"({value})" if value.startswith("-") else value

    def _division(self, node: exp.Div) -> str:
        """DuckDB divides as doubles, and gives infinity or NaN for a zero, where Spark fails or gives null."""
        self.require_brackets(node)
        top, bottom = self.write(node.this), self.write(node.expression)
        if not (isinstance(node.this, exp.Cast) and node.this.is_type("double")):
            top = f"CAST({top} AS DOUBLE)"
        if _is_number(node.expression, 1e-300):
            return f"{top} / {bottom}"
        return f"CASE WHEN {bottom} = 0 THEN {top} * CAST('Infinity' AS DOUBLE) ELSE {top} / {bottom} END"

    def _is_time(self, node: exp.Expr) -> bool:
        node = node.unnest()
        if isinstance(node, exp.Column):
            return self.table.column(node.name).kind is Kind.TIME
        if isinstance(node, exp.Cast):
            return str(node.to.this.name).startswith(("DATE", "TIMESTAMP"))
        return _key(node) in ("currentdate", "currenttimestamp", "now")


class _ToDuckDb(_Translator):
    """Reads what `_ToSpark` writes. `from_spark` keeps a result only if it translates back to the same condition."""

    source, target = "spark", "duckdb"

    def string(self, text: str) -> str:
        return duckdb_string(text)

    def write_special(self, node: exp.Expr) -> str | None:
        if isinstance(node, exp.Column) and not node.table:
            return exp.to_identifier(node.name).sql("duckdb")
        if isinstance(node, exp.Case) and isinstance(node.args.get("default"), exp.Div) and "'Infinity'" in node.sql():
            return f"({self.write(node.args['default'])})"
        if isinstance(node, exp.Like | exp.ILike):
            return self.like(node, self.text_of(node.expression).replace("\\\\", "\\"))
        if isinstance(node, exp.Trim):
            side, text = self.trim(node)
            removed = self.text_of(node.expression) if node.expression else " "
            name = {"LEADING": "ltrim", "TRAILING": "rtrim", "BOTH": "trim"}[side]
            return f"{name}({text})" if removed == _SPACES else f"{name}({text}, {self.string(removed)})"
        if isinstance(node, exp.RegexpLike) and (found := regex.from_java(self.text_of(node.expression))):
            name = "regexp_full_match" if found[1] else "regexp_matches"
            return f"{name}({self.write(node.this)}, {self.string(found[0])})"
        if isinstance(node, exp.DateDiff) and not node.args.get("unit"):
            last, first = _arguments(node)
            return f"date_diff('day', {self.write(first)}, {self.write(last)})"
        return None
