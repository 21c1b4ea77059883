# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `RowSelection` enum."""

from ...types import OpenEnum


class RowSelection(OpenEnum):
    """The values of a field of `RowOutput`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ALL = "ALL"
    PASSED_ONLY = "PASSED_ONLY"
    FAILED_ONLY = "FAILED_ONLY"


read_row_selection = RowSelection._reader()
