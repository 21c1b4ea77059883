# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `ColumnType` enum."""

from ...types import OpenEnum


class ColumnType(OpenEnum):
    """The values of a field of `FieldType`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ARRAY = "ARRAY"
    BIGINT = "BIGINT"
    BOOLEAN = "BOOLEAN"
    BYTE = "BYTE"
    CHAR = "CHAR"
    DATE = "DATE"
    DECIMAL = "DECIMAL"
    DOUBLE = "DOUBLE"
    INTEGER = "INTEGER"
    JSON = "JSON"
    MAP = "MAP"
    REAL = "REAL"
    SMALLINT = "SMALLINT"
    TIMESTAMP = "TIMESTAMP"
    TIMESTAMPTZ = "TIMESTAMPTZ"
    UUID = "UUID"
    VARBINARY = "VARBINARY"
    VARCHAR = "VARCHAR"


read_column_type = ColumnType._reader()
