# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `SearchType` enum."""

from ...types import OpenEnum


class SearchType(OpenEnum):
    """The values of a field of `RegressionTrainingStep`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    RANDOM = "random"
    GRID = "grid"


read_search_type = SearchType._reader()
