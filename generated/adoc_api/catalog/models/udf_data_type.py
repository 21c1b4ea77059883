# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class UdfDataType(OpenEnum):
    """What the UDF returns. A FILTER must return BOOLEAN."""

    BOOLEAN = "BOOLEAN"
    STRING = "STRING"
    SHORT = "SHORT"
    INTEGER = "INTEGER"
    LONG = "LONG"
    FLOAT = "FLOAT"
    DOUBLE = "DOUBLE"
    BIGDECIMAL = "BIGDECIMAL"
    DATE = "DATE"
    TIMESTAMP = "TIMESTAMP"


read_udf_data_type = UdfDataType._reader()
