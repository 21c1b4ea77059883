"""The SQL functions that Sail may run. Add one only with cases in tests/integrations/spark/transform_cases.py."""

import re
from collections.abc import Callable

from .operators import as_number, calculate, compare, without_negative_zero
from .values import FLOATS, INTEGERS, UnsupportedSqlError, Value, convert, decimal, text, typed, unify, unless

#: Functions that agree once their arguments have these types, and their result type. "..." repeats the last argument.
_SIGNATURES = {
    "upper lower ucase lcase trim ltrim rtrim reverse md5 sha1": ("string", "string"),
    "length char_length ascii": ("string", "int"),
    "concat concat_ws": ("string ...", "string"),
    "left right": ("string count", "string"),
    "repeat sha2": ("string int", "string"),
    "lpad rpad": ("string int string", "string"),
    "replace translate": ("string string string", "string"),
    "split_part substring_index": ("string string int", "string"),
    "instr locate levenshtein": ("string string", "int"),
    "contains startswith endswith": ("string string", "boolean"),
    "regexp_replace": ("string regex replacement", "string"),
    "regexp_extract": ("string regex int", "string"),
    "regexp_like": ("string regex", "boolean"),
    "split": ("string regex", "array<string>"),
    "sqrt exp ln log10": ("double", "double"),
    "pow power": ("double double", "double"),
    "year quarter month day dayofmonth dayofweek dayofyear weekofyear": ("date", "int"),
    "hour minute second": ("timestamp", "int"),
    "datediff date_diff": ("date date", "int"),
    "date_add date_sub add_months": ("date int", "date"),
    "last_day": ("date", "date"),
    "trunc": ("date unit", "date"),
    "date_trunc": ("string timestamp", "timestamp"),
    "months_between": ("timestamp timestamp", "double"),
    "date_format": ("timestamp format", "string"),
    "unix_timestamp": ("time", "bigint"),
    "from_unixtime": ("bigint", "string"),
    "current_date": ("", "date"),
    "current_timestamp now": ("", "timestamp"),
    "uuid": ("", "string"),
}
_PLAIN = {name: signature for names, signature in _SIGNATURES.items() for name in names.split()}
_RANKS = {"row_number": "int", "rank": "int", "dense_rank": "int", "ntile": "int", "percent_rank": "double"}
_CASTS = ("string", "int", "bigint", "float", "double", "boolean", "date", "timestamp")
#: Java's classes hold ASCII only; Sail's would match every script.
_CLASSES = {"w": "0-9A-Za-z_", "d": "0-9", "s": r" \t\n\x0B\f\r"}
#: Arguments that must be constants, and the forms on which the engines agree. A time is read by a `pattern`.
_CONSTANTS = {
    "regex": r"(?s)(?!.*\[:).+",
    "replacement": r"(?s)(?:[^$\\]|\\.|\$\d(?!\d))*",
    "unit": r"(?i)year|yyyy|yy|quarter|month|mon|mm|week",
    "format": r"(?:yyyy(?!y)|M{2,4}(?!M)|dd?(?!d)|EEEE(?!E)|HH(?!H)|mm(?!m)|ss(?!s)|[-/:., ]|'T')+",
    "pattern": r"(?:yyyy(?!y)|MMM?(?!M)|dd(?!d)|HH(?!H)|mm(?!m)|ss(?!s)|[-/:., ]|'T')+",
}


def call(name: str, arguments: list[Value]) -> Value:
    """A scalar function."""
    if name in _PLAIN:
        return _plain(name, arguments)
    if name in _CASTS and len(arguments) == 1:
        return convert(arguments[0], name)
    if name not in _MENDED:
        raise UnsupportedSqlError(f"the function {name}")
    counts, mend = _MENDED[name]
    if len(arguments) not in counts:
        raise UnsupportedSqlError(f"{name} with {len(arguments)} arguments")
    return mend(*arguments)


def aggregate(name: str, arguments: list[Value], distinct: bool, over: str) -> Value | None:
    """An aggregate or window function, or None if `name` is neither."""

    def apply(*values: Value) -> str:
        return f"{name}({'DISTINCT ' * distinct}{', '.join(value.sql for value in values)}){over}"

    if name in _RANKS:
        return typed(apply(*arguments), _RANKS[name])
    if name == "count":
        return Value(apply(*map(without_negative_zero, arguments)), "bigint")
    if name in ("lag", "lead") and 1 <= len(arguments) <= 3:
        kind = arguments[0].type
        return Value(apply(*arguments[:2], *(convert(default, kind) for default in arguments[2:])), kind)
    if len(arguments) != 1:
        return None
    (value,) = arguments
    if name in ("first", "last"):
        return Value(apply(value), value.type)
    if name in ("min", "max"):
        if value.type in FLOATS:
            value = unless(f"isnan({value.sql} - {value.sql})", value, f"{name} of NaN or infinity")
        return Value(apply(value), value.type)
    if name in ("collect_list", "collect_set"):
        return Value(apply(without_negative_zero(value) if name == "collect_set" else value), f"array<{value.type}>")
    if name not in ("sum", "avg"):
        return None
    value = as_number(value)
    if not value.is_decimal:
        kind = "bigint" if name == "sum" and value.type in INTEGERS else "double"
        return Value(apply(convert(value, kind)), kind)
    precision, scale = value.digits
    if name == "sum":
        return typed(apply(value), decimal(precision + 10, scale))
    # Sail cuts the mean off where Spark rounds it, so it is given one spare digit.
    return typed(apply(typed(value.sql, decimal(precision + 1, scale + 1))), decimal(precision + 4, scale + 4))


def _plain(name: str, arguments: list[Value]) -> Value:
    parameters, result = _PLAIN[name]
    kinds = parameters.split()
    if kinds[-1:] == ["..."]:
        kinds = kinds[:1] * len(arguments)
    if len(arguments) > len(kinds):
        raise UnsupportedSqlError(f"{name} with {len(arguments)} arguments")
    return typed(f"{name}({', '.join(_argument(*pair).sql for pair in zip(arguments, kinds, strict=False))})", result)


def _argument(value: Value, kind: str) -> Value:
    if kind in _CONSTANTS:
        if value.literal is None:
            raise UnsupportedSqlError(f"a {kind} that is not a constant")
        if not re.fullmatch(_CONSTANTS[kind], value.literal):
            raise UnsupportedSqlError(f"the {kind} {value.sql}")
        if kind == "regex":
            return text(re.sub(r"\\(.)", _ascii_class, value.literal))
        return text(re.sub(r"\\(.)|\$(\d)", _reference, value.literal)) if kind == "replacement" else value
    if kind == "count":
        value = convert(value, "int")
        return value if value.sql.isdigit() else unless(f"{value.sql} < 0", value, "a negative length")
    if kind == "time" and value.type == "string":
        return _parse_time("timestamp", value, text("yyyy-MM-dd HH:mm:ss"))
    if kind in ("time", "timestamp") and value.is_number:
        raise UnsupportedSqlError(f"{value.type} in place of a time")
    return convert(value, "timestamp" if kind == "time" else kind)


def _ascii_class(escape: re.Match[str]) -> str:
    members = _CLASSES.get(escape[1].lower())
    return f"[{'^' * escape[1].isupper()}{members}]" if members else escape[0]


def _reference(part: re.Match[str]) -> str:
    return f"${{{part[2]}}}" if part[2] else part[1].replace("$", "$$")


def _substring(*arguments: Value) -> Value:
    whole, start, *length = map(_argument, arguments, ("string", "int", "count"))
    part = Value(f"substring({', '.join(value.sql for value in (whole, start, *length))})", "string")
    if length and not start.sql.isdigit():
        return unless(f"{start.sql} + length({whole.sql}) < 0", part, "a substring that starts before the text")
    return part


def _parse_time(kind: str, value: Value, pattern: Value | None = None) -> Value:
    if pattern is None or value.type != "string":
        return convert(value, kind)
    pattern = _argument(pattern, "pattern")
    parsed = f"try_to_timestamp({value.sql}, {pattern.sql})"
    # Sail is the more lenient reader. Spark reads only what the format would write.
    return typed(f"CASE WHEN lower(date_format({parsed}, {pattern.sql})) = lower({value.sql}) THEN {parsed} END", kind)


def choose(cases: list[tuple[Value, Value]], otherwise: Value) -> Value:
    """CASE WHEN ... THEN ... ELSE ... END."""
    *results, otherwise = unify([*(result for _, result in cases), otherwise])
    whens = " ".join(f"WHEN {case[0].sql} THEN {result.sql}" for case, result in zip(cases, results, strict=True))
    return Value(f"(CASE {whens} ELSE {otherwise.sql} END)", otherwise.type)


def _among(name: str) -> Callable[..., Value]:
    def pick(*values: Value) -> Value:
        alike = unify(values)
        if name != "coalesce" and alike[0].type == "string" and any(v.type not in ("string", "void") for v in values):
            raise UnsupportedSqlError(f"{name} of text and other types")
        return Value(f"{name}({', '.join(value.sql for value in alike)})", alike[0].type)

    return pick


def _nullif(value: Value, other: Value) -> Value:
    return choose([(compare(value, "=", other), typed("NULL", value.type))], value)


def _round(value: Value, places: Value | None = None) -> Value:
    value = as_number(value)
    if places is not None and not places.sql.isdigit():
        raise UnsupportedSqlError("rounding to a negative or computed number of places")
    wanted = int(places.sql) if places else 0
    if value.type in INTEGERS:
        return value._replace(literal=None)
    if value.is_decimal:
        precision, scale = value.digits
        return typed(value.sql, decimal(precision - scale + 1 + min(scale, wanted), min(scale, wanted)))
    rounded = convert(convert(value, decimal(38, wanted)), value.type)
    return Value(f"coalesce({rounded.sql}, {value.sql})", value.type)  # What no decimal can hold is round already.


def _whole(name: str) -> Callable[[Value], Value]:
    def rounded(value: Value) -> Value:
        value = as_number(value)
        if not value.is_decimal:
            return typed(f"{name}({convert(value, 'bigint' if value.type in INTEGERS else 'double').sql})", "bigint")
        precision, scale = value.digits
        return typed(f"{name}({value.sql})", decimal(precision - scale + 1, 0)) if scale else value

    return rounded


def _abs(value: Value) -> Value:
    value = as_number(value)
    return typed(f"abs({value.sql})", value.type)


_ANY = range(1, 1000)
_MENDED: dict[str, tuple[range | tuple[int, ...], Callable[..., Value]]] = {
    "coalesce": (_ANY, _among("coalesce")),
    "nvl": ((2,), _among("coalesce")),
    "ifnull": ((2,), _among("coalesce")),
    "greatest": (_ANY, _among("greatest")),
    "least": (_ANY, _among("least")),
    "nullif": ((2,), _nullif),
    "isnull": ((1,), lambda value: Value(f"({value.sql} IS NULL)", "boolean")),
    "isnotnull": ((1,), lambda value: Value(f"({value.sql} IS NOT NULL)", "boolean")),
    "isnan": ((1,), lambda value: Value(f"coalesce(isnan({convert(value, 'double').sql}), false)", "boolean")),
    "substring": ((2, 3), _substring),
    "substr": ((2, 3), _substring),
    "abs": ((1,), _abs),
    "round": ((1, 2), _round),
    "floor": ((1,), _whole("floor")),
    "ceil": ((1,), _whole("ceil")),
    "ceiling": ((1,), _whole("ceil")),
    "mod": ((2,), lambda left, right: calculate(left, "%", right)),
    "weekday": ((1,), lambda day: typed(f"({call('dayofweek', [day]).sql} + 5) % 7", "int")),
    "to_date": ((1, 2), lambda *arguments: _parse_time("date", *arguments)),
    "to_timestamp": ((1, 2), lambda *arguments: _parse_time("timestamp", *arguments)),
}
