# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `SortDirection` enum."""

from ...types import OpenEnum


class SortDirection(OpenEnum):
    """The values of a field of `SortStep`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ASC = "asc"
    DESC = "desc"


read_sort_direction = SortDirection._reader()
