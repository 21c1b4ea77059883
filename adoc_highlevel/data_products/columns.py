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
_SERVICE_TYPES = {spark: service for service, spark in reversed(_SPARK_TYPES.items())}
_SERVICE_TYPES |= {"long": "BIGINT", "timestamp_ntz": "TIMESTAMP"}
_FULL_TYPES = {"decimal": "decimal(10,0)", "array": "array<string>", "map": "map<string,string>"}


def quoted(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def find_column(name: str, columns: Collection[str]) -> str:
    """The column that Spark takes `name` to mean: case does not count."""
    found = name if name in columns else next((column for column in columns if column.lower() == name.lower()), None)
    if found is None:
        raise StepError(f"there is no column {name!r}{suggestion(name, columns)}")
    return found


def suggestion(name: str, names: Collection[str]) -> str:
    close = get_close_matches(name, names, n=2)
    return f" (did you mean {' or '.join(map(repr, close))}?)" if close else f" (there are: {', '.join(names)})"


def table_schema(schema: SchemaLike) -> models.TableSchema:
    if isinstance(schema, models.TableSchema):
        return schema
    if all(isinstance(kind, str) for kind in schema.values()):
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
    family = _family(kind)
    column_type = models.ColumnType(_SERVICE_TYPES.get(family, family.upper()))
    meta = dict(zip(("precision", "scale"), re.findall(r"\d+", kind), strict=False)) if family == "decimal" else {}
    return models.SchemaField(name=name, optional=True, data_type=models.FieldType(column_type=column_type, meta=meta))


def spark_columns(schema: models.TableSchema) -> Columns:
    """The columns of a frame with this schema. Where it leaves a type's details out, they are Spark's defaults."""
    kinds = {field.name: _spark_type(field) for field in schema.fields}
    return {name: _FULL_TYPES.get(kind, kind) for name, kind in kinds.items()}


def differences(columns: Columns, schema: models.TableSchema) -> Iterator[tuple[str, str]]:
    """Each way in which `columns` departs from a product's schema, as (column, message)."""
    expected = {field.name: field for field in schema.fields}
    extra = [name for name in columns if name not in expected]
    for name, field in expected.items():
        wanted = _spark_type(field)
        label = wanted.upper() if "(" in wanted else field.data_type.column_type
        if name not in columns:
            hint = suggestion(name, extra) if get_close_matches(name.lower(), [e.lower() for e in extra]) else ""
            yield name, f"the product needs the column {name!r} ({label}), which is missing{hint}"
        elif wanted not in (columns[name], _family(columns[name]).removesuffix("_ntz")):
            yield name, f"the column {name!r} is {columns[name]}, but the product needs {label}"
    for name in extra:
        yield name, f"the column {name!r} ({columns[name]}) is not in the product's schema"
    if columns.keys() == expected.keys() and list(columns) != list(expected):
        first = next(name for name, wanted in zip(columns, expected, strict=True) if name != wanted)
        yield first, f"the column {first!r} is out of place: the product's order is {', '.join(expected)}"


def _family(kind: str) -> str:
    return re.split(r"[(<]", kind)[0].strip().lower()


def _spark_type(field: models.SchemaField) -> str:
    name, meta = field.data_type.column_type, field.data_type.meta
    if name not in _SPARK_TYPES:
        raise InvalidInputError(f"The column {field.name!r} has the unknown type {name}: use {', '.join(_SPARK_TYPES)}")
    if name == "DECIMAL" and "precision" in meta:
        return f"decimal({meta['precision']},{meta.get('scale', 0)})"
    return _SPARK_TYPES[name]
