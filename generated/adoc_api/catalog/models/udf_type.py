# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UdfType` enum."""

from ...types import OpenEnum


class UdfType(OpenEnum):
    """The values of a field of `UdfDefinition`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    FILTER = "FILTER"
    TRANSFORM = "TRANSFORM"
    NUMBER = "NUMBER"


read_udf_type = UdfType._reader()
