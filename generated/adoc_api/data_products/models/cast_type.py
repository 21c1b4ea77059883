# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `CastType` enum."""

from ...types import OpenEnum


class CastType(OpenEnum):
    """The values of a field of `CastChange`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    STRING = "string"
    INTEGER = "integer"
    LONG = "long"
    FLOAT = "float"
    DOUBLE = "double"
    TIMESTAMP = "timestamp"
    DATE = "date"
    BOOLEAN = "boolean"
    DECIMAL = "decimal"


read_cast_type = CastType._reader()
