"""Column names and types, in Spark's words and in the service's."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any, TypeAlias

from adoc_api.data_products import models
from adoc_api.errors import InvalidInputError

from .errors import StepError

#: Names to Spark types, in order, such as `{"id": "bigint", "amount": "decimal(10,2)"}`.
Columns: TypeAlias = dict[str, str]
#: The service's model or its JSON, or names mapped to Spark's types or the service's.
SchemaLike: TypeAlias = models.TableSchema | Mapping[str, Any]

#: Where several of the service's types share one of Spark's, the first is its usual name.
_SPARK_TYPES = {
    "VARCHAR": "string",
    "CHAR": "string",
    "UUID": "string",
    "JSON": "string",
    "BYTE": "tinyint",
    "SMALLINT": "smallint",
    "INTEGER": "int",
    "BIGINT": "bigint",
    "REAL": "float",
    "DOUBLE": "double",
    "DECIMAL": "decimal",
    "BOOLEAN": "boolean",
    "DATE": "date",
    "TIMESTAMP": "timestamp",
    "TIMESTAMPTZ": "timestamp",
    "VARBINARY": "binary",
    "ARRAY": "array",
    "MAP": "map",
}
_SERVICE_TYPES = {spark: service for service, spark in reversed(_SPARK_TYPES.items())} | {"timestamp_ntz": "TIMESTAMP"}
_SPARK_SYNONYMS = {"long": "bigint", "short": "smallint", "numeric": "decimal"}
_SPARK_FAMILIES = {*_SERVICE_TYPES, "struct", "void"}
_MAX_DECIMAL_DIGITS = 38
#: What a type stands for when its details are left out.
_DEFAULT_DETAILS = {"decimal": "decimal(10,0)", "array": "array<string>", "map": "map<string,string>"}


def quoted(name: str) -> str:
    """Write a column's name for use in Spark SQL."""
    return "`" + name.replace("`", "``") + "`"


def find_column(name: str, columns: Collection[str]) -> str:
    """Return the column that Spark takes `name` to mean, where case does not count, or raise `StepError`."""
    found = name if name in columns else next((column for column in columns if column.lower() == name.lower()), None)
    if found is None:
        raise StepError(f"there is no column {name!r}{suggestion(name, columns)}")
    return found


def suggestion(name: str, names: Collection[str]) -> str:
    """Return the end of a message about an unknown name: the closest names, or else all of them."""
    close = get_close_matches(name, names, n=2)
    return f" (did you mean {' or '.join(map(repr, close))}?)" if close else f" (there are: {', '.join(names)})"


def type_family(kind: str) -> str:
    """Return a type without its details: `decimal` for `decimal(10,2)`."""
    return re.split(r"[(<]", kind)[0].strip().lower()


def spark_type(kind: str) -> str | None:
    """Spell one of Spark's types, or of the service's, as Spark prints it. Returns None for an unknown type."""
    family = type_family(kind)
    family = _SPARK_TYPES.get(family.upper()) or _SPARK_SYNONYMS.get(family, family)
    if family not in _SPARK_FAMILIES:
        return None
    if family == "decimal" and (digits := re.findall(r"\d+", kind)):
        precision, scale = int(digits[0]), int(digits[1]) if len(digits) > 1 else 0
        return f"decimal({precision},{scale})" if max(scale, 1) <= precision <= _MAX_DECIMAL_DIGITS else None
    _, bracket, members = kind.partition("<")
    return family + bracket + members.replace(", ", ",").replace(": ", ":").strip()


def table_schema(schema: SchemaLike) -> models.TableSchema:
    """Read any form of schema into the service's model."""
    if isinstance(schema, models.TableSchema):
        return schema
    if _maps_names_to_types(schema):
        return models.TableSchema(fields=[schema_field(name, kind) for name, kind in schema.items()])
    try:
        read = models.TableSchema.from_dict(schema)
    except (TypeError, ValueError, AttributeError) as error:
        raise InvalidInputError(f"The schema cannot be read: {error}") from None
    if not read.fields:
        raise InvalidInputError("A schema is either {'fields': [...]} or column names mapped to types")
    return read


def schema_field(name: str, kind: str) -> models.SchemaField:
    """Describe a column as the service does. It may hold nulls."""
    family = type_family(kind).upper()
    if family not in _SPARK_TYPES:
        family = _SERVICE_TYPES.get(type_family(spark_type(kind) or kind), family)
    meta = dict(zip(("precision", "scale"), re.findall(r"\d+", kind), strict=False)) if family == "DECIMAL" else {}
    data_type = models.FieldType(column_type=models.ColumnType(family), meta=meta)
    return models.SchemaField(name=name, optional=True, data_type=data_type)


def service_schema(schema: SchemaLike) -> models.TableSchema:
    """Read a schema that a product is to have, and refuse a type that the service lacks."""
    table = table_schema(schema)
    for field in table.fields:
        if field.data_type.column_type not in _SPARK_TYPES:
            raise _unknown_type(field.name, field.data_type.column_type)
    return table


def spark_columns(schema: SchemaLike) -> Columns:
    """Return the columns of a frame with this schema. Details that it leaves out are Spark's defaults."""
    kinds = {name: _known_type(name, kind) for name, kind in _declared_types(schema).items()}
    return {name: _DEFAULT_DETAILS.get(kind, kind) for name, kind in kinds.items()}


def differences(columns: Columns, schema: SchemaLike) -> Iterator[tuple[str, str]]:
    """Yield each way in which `columns` departs from a product's schema, as (column, message)."""
    expected = _declared_types(schema)
    extra = [name for name in columns if name not in expected]
    for name, declared in expected.items():
        wanted = _known_type(name, declared).lower().removesuffix("_ntz")
        if name not in columns:
            hint = suggestion(name, extra) if get_close_matches(name.lower(), [e.lower() for e in extra]) else ""
            yield name, f"the product needs the column {name!r} ({declared.upper()}), which is missing{hint}"
        elif wanted not in (columns[name].lower(), type_family(columns[name]).removesuffix("_ntz")):
            yield name, f"the column {name!r} is {columns[name]}, but the product needs {declared.upper()}"
    for name in extra:
        yield name, f"the column {name!r} ({columns[name]}) is not in the product's schema"
    if columns.keys() == expected.keys() and list(columns) != list(expected):
        first = next(name for name, wanted in zip(columns, expected, strict=True) if name != wanted)
        yield first, f"the column {first!r} is out of place: the product's order is {', '.join(expected)}"


def _maps_names_to_types(schema: Mapping[str, Any]) -> bool:
    return all(isinstance(kind, str) for kind in schema.values())


def _declared_types(schema: SchemaLike) -> dict[str, str]:
    """Each column's type, in the schema's own words."""
    if isinstance(schema, Mapping) and _maps_names_to_types(schema):
        return dict(schema)
    declared = {}
    for field in table_schema(schema).fields:
        kind, meta = str(field.data_type.column_type), field.data_type.meta
        has_digits = kind == "DECIMAL" and "precision" in meta
        declared[field.name] = f"DECIMAL({meta['precision']},{meta.get('scale', 0)})" if has_digits else kind
    return declared


def _known_type(column: str, kind: str) -> str:
    if known := spark_type(kind):
        return known
    raise _unknown_type(column, kind)


def _unknown_type(column: str, kind: str) -> InvalidInputError:
    return InvalidInputError(f"The column {column!r} has the unknown type {kind}: use {', '.join(_SPARK_TYPES)}")
