# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from ...types import OpenEnum


class CastType(OpenEnum):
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
