"""The functions whose SQL or result type depends on their arguments in ways that a template cannot express.

`functions.txt` names each of them in a `code:` line, and they are given arguments that are already converted.
"""

import json
import re

from ..columns import quoted
from . import patterns
from .casts import convert, unify
from .parsing import parse_schema
from .values import (
    FLOATS,
    INTEGERS,
    UnsupportedSqlError,
    Value,
    decimal,
    refuse_rows,
    reuse,
    struct_fields,
    text,
    type_parts,
    typed,
)

_JSON_NULL = r".[\[,:]null[,\]}]"


def round_half_up(value: Value, places: Value) -> Value:
    """Rewrite `round`. Sail's casts between decimals round as Spark does, so they do the work."""
    wanted = int(places.literal or 0)
    if value.type in FLOATS:
        # A number that no decimal can hold has no digits left to round.
        return reuse(value, lambda number: _round_float(number, places))
    if value.type in INTEGERS:
        if wanted >= 0:
            return value._replace(literal=None)
        return typed(round_half_up(convert(value, decimal(20, 0)), places).sql, value.type)
    precision, scale = value.digits
    if wanted >= 0:
        return typed(value.sql, decimal(precision - scale + 1 + min(scale, wanted), min(scale, wanted)))
    unit = 10**-wanted
    units = f"CAST(CAST({value.sql} AS {decimal(precision + 1, scale + 1)}) / {unit} AS {decimal(precision + 1, 0)})"
    return typed(f"{units} * {unit}", decimal(max(precision - scale + 1, 1 - wanted), 0))


def _round_float(value: Value, places: Value) -> Value:
    wanted = int(places.literal or 0)
    exact = (
        convert(value, decimal(38, wanted)) if wanted >= 0 else round_half_up(convert(value, decimal(34, 14)), places)
    )
    return Value(f"coalesce({convert(exact, value.type).sql}, {value.sql})", value.type)


def round_half_even(value: Value, places: Value) -> Value:
    """Rewrite `bround`: round half up, and step back where that took an exact half to an odd digit."""
    exact = convert(value, decimal(34, 18)) if value.type in FLOATS else value
    wanted = int(places.literal or 0)
    if value.type in INTEGERS or exact.digits[1] <= wanted:
        return round_half_up(value, places)
    rounded = round_half_up(exact, places)
    is_tie = f"CAST({exact.sql} AS string) RLIKE '[.][0-9]{{{wanted}}}50*$'"
    is_odd = f"CAST({rounded.sql} AS string) RLIKE '[13579]$'"
    step = f"CAST(CAST(signum({exact.sql}) AS int) * {10**-wanted:.{wanted}f} AS {rounded.type})"
    even = typed(
        f"CASE WHEN {is_tie} AND {is_odd} THEN CAST({rounded.sql} - {step} AS {rounded.type}) ELSE {rounded.sql} END",
        rounded.type,
    )
    return even if value.is_decimal else Value(f"coalesce({convert(even, value.type).sql}, {value.sql})", value.type)


def floor_decimal(value: Value) -> Value:
    """Rewrite `floor` of a decimal."""
    return _whole_decimal("floor", value)


def ceil_decimal(value: Value) -> Value:
    """Rewrite `ceil` of a decimal."""
    return _whole_decimal("ceil", value)


def _whole_decimal(function: str, value: Value) -> Value:
    precision, scale = value.digits
    return typed(f"{function}({value.sql})", decimal(precision - scale + 1, 0)) if scale else value


def sum_decimal(value: Value) -> tuple[Value, str]:
    """Return the argument and the result type for `sum` of a decimal."""
    precision, scale = value.digits
    return value, decimal(precision + 10, scale)


def average_decimal(value: Value) -> tuple[Value, str]:
    """Return the argument and the result type for `avg` of a decimal.

    Sail cuts the mean off where Spark rounds it, so the argument gets one spare digit.
    """
    precision, scale = value.digits
    return typed(value.sql, decimal(precision + 1, scale + 1)), decimal(precision + 4, scale + 4)


def read_time(value: Value, pattern: Value) -> Value:
    """Rewrite `to_timestamp` with a pattern."""
    shape = text(patterns.time_shape(pattern.literal or ""))
    time = typed(
        f"CASE WHEN {value.sql} RLIKE {shape.sql} THEN try_to_timestamp({value.sql}, {pattern.sql}) END", "timestamp"
    )
    is_padded = f"{value.sql} RLIKE {shape.sql} AND {value.sql} RLIKE '(^|[^0-9.])0[0-9][0-9]([^0-9]|$)'"
    return refuse_rows(is_padded, time, "a day, month or hour of three digits")


def try_to_number(value: Value, pattern: Value) -> Value:
    """Rewrite `try_to_number`. Sail's own takes text that does not fit the format, so a regular expression decides."""
    parts = re.fullmatch(r"(S?)(\$?)([9,]+)(?:\.(9+))?", pattern.literal or "")
    if not parts:
        raise UnsupportedSqlError(f"reading numbers by the format {pattern.sql}")
    sign, dollar, whole, fraction = parts.groups("")
    groups = ""
    for group in whole.split(","):  # The leading groups of digits may be left out.
        groups = f"(?:{groups},)?" * bool(groups) + f"[0-9]{{0,{len(group)}}}"
    point = f"(?:[.][0-9]{{0,{len(fraction)}}})?" * bool(fraction)
    shape = text(f"^ *{'[+-]? *' * bool(sign)}{'[$] *' * bool(dollar)}{groups}{point} *$")
    kind = decimal(whole.count("9") + len(fraction), len(fraction))
    number = f"TRY_CAST(translate({value.sql}, '$, ', '') AS {kind})"
    result = typed(f"CASE WHEN {value.sql} RLIKE {shape.sql} THEN {number} END", kind)
    is_odd = (
        f"{value.sql} RLIKE '[0-9.,] +[0-9.,]|[[:cntrl:]]|(^|[^0-9]),|,([^0-9]|$)|^[^0-9a-zA-Z]*[$.+-][^0-9a-zA-Z]*$'"
    )
    return refuse_rows(is_odd, result, "a number with spaces or stray commas inside it, or without digits")


def to_number(value: Value, pattern: Value) -> Value:
    """Rewrite `to_number`, which fails where `try_to_number` gives null."""
    number = try_to_number(value, pattern)
    return refuse_rows(f"{value.sql} IS NOT NULL AND {number.sql} IS NULL", number, "text that does not fit its format")


def concat_with_arrays(separator: Value, *values: Value) -> Value:
    """Rewrite `concat_ws` of both arrays and single values."""
    arrays = (
        f"coalesce({convert(value, 'array<string>').sql}, array())"
        if value.type.startswith("array<")
        else f"array({convert(value, 'string').sql})"
        for value in values
    )
    return typed(f"concat_ws({separator.sql}, concat({', '.join(arrays)}))", "string")


def type_of(value: Value) -> Value:
    """Rewrite `typeof`."""
    return text(value.type)


def named_struct(*arguments: Value) -> Value:
    """Rewrite `named_struct`, whose arguments are names and values in turn."""
    names, values = [name.literal or "" for name in arguments[::2]], arguments[1::2]
    if len(names) != len(values) or len(set(names)) < len(names) or not all(re.fullmatch(r"\w+", n) for n in names):
        raise UnsupportedSqlError("a struct whose fields do not have plain, constant and distinct names")
    fields = ",".join(f"{name}:{value.type}" for name, value in zip(names, values, strict=True))
    return Value(f"named_struct({', '.join(value.sql for value in arguments)})", f"struct<{fields}>")


def make_map(*arguments: Value) -> Value:
    """Rewrite `map`, whose arguments are keys and values in turn."""
    if len(arguments) % 2:
        raise UnsupportedSqlError("a map with a key that has no value")
    keys, values = unify(arguments[::2]), unify(arguments[1::2])
    listed = ", ".join(f"{key.sql}, {value.sql}" for key, value in zip(keys, values, strict=True))
    return Value(f"map({listed})", f"map<{keys[0].type},{values[0].type}>")


def struct_field(value: Value, name: str) -> Value:
    """Return one field of a struct, or of each struct in an array. Case does not count in its name."""
    family, parts = type_parts(value.type)
    if family == "array":
        field = struct_field(Value("__item", parts[0]), name)
        return Value(f"transform({value.sql}, __item -> {field.sql})", f"array<{field.type}>")
    for field_name, kind in struct_fields(value.type).items() if family == "struct" else ():
        if field_name.lower() == name.lower():
            return Value(f"(CASE WHEN {value.sql} IS NOT NULL THEN ({value.sql}).{quoted(field_name)} END)", kind)
    raise UnsupportedSqlError(f"the field {name!r} of {value.type}")


def from_json(value: Value, schema: Value) -> Value:
    """Rewrite `from_json`, for a schema of text, numbers and booleans."""
    kind = parse_schema(schema.literal or "")
    if re.search(r"[<:,](?:date|timestamp|binary)[^:]*(?:[,>]|$)", kind):
        raise UnsupportedSqlError("dates, times and binary values in from_json")
    is_blank = text(r"^[ \t\r\n]*$").sql
    result = Value(f"(CASE WHEN NOT {value.sql} RLIKE {is_blank} THEN from_json({value.sql}, {schema.sql}) END)", kind)
    # Sail turns one item of the wrong type into null, where Spark drops its whole array or map.
    if re.search(r"(?:array<|map<\w+,)(?!string>)", kind):
        has_null = f"to_json(array({result.sql})) RLIKE {text(_JSON_NULL).sql}"
        result = refuse_rows(has_null, result, "a JSON array or map with a null or an item of another type")
    if (wider := re.sub(r"(?<=[<:,])(?:tiny|small)?int(?=[,>])", "bigint", kind)) != kind:
        narrow, wide = (f"to_json(from_json({value.sql}, {text(name).sql}))" for name in (kind, wider))
        result = refuse_rows(f"{narrow} <> {wide}", result, "a JSON number that is too large for its field")
    if re.search(r"[<:,](?:float|double)[,>]", kind):
        result = refuse_rows(f"""{value.sql} RLIKE '"(NaN|[-+]?(INF|Infinity))"'""", result, "NaN or infinity in JSON")
    if kind.startswith("array<"):
        result = refuse_rows(f"startswith(ltrim({value.sql}), '{{')", result, "a JSON object in place of an array")
    return result


def to_json(value: Value) -> Value:
    """Rewrite `to_json`. Sail writes decimals, doubles and times in other ways, so the text is put together here."""
    family, parts = type_parts(value.type)
    item = f"__item{value.type.count('<')}"
    if family == "struct":
        names = struct_fields(value.type)
        members = (
            f"{text(json.dumps(n, ensure_ascii=False) + ':').sql} || {to_json(struct_field(value, n)).sql}"
            for n in names
        )
        sql = f"CASE WHEN {value.sql} IS NOT NULL THEN '{{' || concat_ws(',', {', '.join(members)}) || '}}' END"
    elif family == "array":
        items = f"transform({value.sql}, {item} -> {to_json(Value(item, parts[0])).sql})"
        sql = f"'[' || array_join({items}, ',', 'null') || ']'"
    elif family == "map":
        key = to_json(convert(Value(f"{item}.key", parts[0]), "string"))
        member = f"{key.sql} || ':' || coalesce({to_json(Value(f'{item}.value', parts[1])).sql}, 'null')"
        sql = f"'{{' || array_join(transform(map_entries({value.sql}), {item} -> {member}), ',') || '}}'"
    elif family == "string":
        sql = (
            f"CASE WHEN {value.sql} IS NOT NULL THEN regexp_extract(to_json(array({value.sql})), '(?s)^.(.*).$', 1) END"
        )
    elif family in ("date", "timestamp"):
        pattern = text("yyyy-MM-dd" if family == "date" else "yyyy-MM-dd'T'HH:mm:ss.SSSXXX")
        sql = f"""'"' || date_format({value.sql}, {pattern.sql}) || '"'"""
    elif value.is_number or family in ("boolean", "void"):
        sql = f"""regexp_replace({convert(value, "string").sql}, '^(NaN|-?Infinity)$', '"${{1}}"')"""
    else:
        raise UnsupportedSqlError(f"{value.type} in to_json")
    return typed(sql, "string")


def format_string(template: Value, *arguments: Value) -> Value:
    """Rewrite `format_string`, for `%s`, `%d` and `%f` with their usual flags."""
    remaining, pieces = list(arguments), []
    for found in re.finditer(r"%([-0,]?)(\d*)(?:\.(\d+))?([sdf])|%%|[^%]+|%", template.literal or ""):
        if found[0] == "%" or (found[4] and not remaining):
            raise UnsupportedSqlError(f"the format {template.sql}")
        pieces.append(_format_one(remaining.pop(0), found) if found[4] else text(found[0].replace("%%", "%")))
    return typed(f"concat('', {', '.join(piece.sql for piece in pieces)})", "string")


def _format_one(value: Value, specifier: re.Match[str]) -> Value:
    flag, width, places, letter = specifier.groups()
    if letter == "s" and not places and (value.is_number or value.type in ("string", "boolean")):
        return Value(f"format_string('%{flag}{width}s', coalesce({convert(value, 'string').sql}, 'null'))", "string")
    if letter == "d" and value.type in INTEGERS:
        number, missing = value, "null"
    elif letter == "f" and value.type in FLOATS:  # Java rounds the digits half up. Sail would round the binary value.
        size = round_half_up(typed(f"abs({value.sql})", "double"), Value("", "int", places or "6"))
        rounded = typed(
            f"CASE WHEN startswith(CAST({value.sql} AS string), '-') THEN -1e0 ELSE 1e0 END * {size.sql}", "double"
        )
        number = refuse_rows(f"abs({value.sql}) * 1e{places or 6} >= 1e15", rounded, "formatting more than 15 digits")
        missing = "null"[: int(places or 6)]
    else:
        raise UnsupportedSqlError(f"{specifier[0]} with {value.type}")
    padded = missing.ljust(int(width or 0)) if flag == "-" else missing.rjust(int(width or 0))
    return typed(
        f"CASE WHEN {value.sql} IS NULL THEN '{padded}' ELSE format_string('{specifier[0]}', {number.sql}) END",
        "string",
    )
