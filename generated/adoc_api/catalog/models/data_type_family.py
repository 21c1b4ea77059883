# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class DataTypeFamily(OpenEnum):
    NUMERIC = "NUMERIC"
    TEXT = "TEXT"
    BOOLEAN = "BOOLEAN"
    DATE = "DATE"
    SEMI_STRUCTURED = "SEMI_STRUCTURED"
    GEOSPATIAL = "GEOSPATIAL"


read_data_type_family = DataTypeFamily._reader()
