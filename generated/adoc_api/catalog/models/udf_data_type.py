# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UdfDataType` enum."""

from ...types import OpenEnum


class UdfDataType(OpenEnum):
    """What the UDF returns. A FILTER must return BOOLEAN.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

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
