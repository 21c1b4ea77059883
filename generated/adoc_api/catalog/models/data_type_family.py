# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DataTypeFamily` enum."""

from ...types import OpenEnum


class DataTypeFamily(OpenEnum):
    """The values of a field of `ChildAsset`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    NUMERIC = "NUMERIC"
    TEXT = "TEXT"
    BOOLEAN = "BOOLEAN"
    DATE = "DATE"
    SEMI_STRUCTURED = "SEMI_STRUCTURED"
    GEOSPATIAL = "GEOSPATIAL"


read_data_type_family = DataTypeFamily._reader()
