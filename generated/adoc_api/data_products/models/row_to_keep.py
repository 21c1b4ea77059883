# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `RowToKeep` enum."""

from ...types import OpenEnum


class RowToKeep(OpenEnum):
    """The values of a field of `DeduplicateWithKeepStep`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    FIRST = "first"
    LAST = "last"


read_row_to_keep = RowToKeep._reader()
