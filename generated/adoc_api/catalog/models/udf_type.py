# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class UdfType(OpenEnum):
    FILTER = "FILTER"
    TRANSFORM = "TRANSFORM"
    NUMBER = "NUMBER"


read_udf_type = UdfType._reader()
