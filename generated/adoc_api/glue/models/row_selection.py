# Written by `make generate` from the glue spec in openapi/. Do not edit.
from ...types import OpenEnum


class RowSelection(OpenEnum):
    ALL = "ALL"
    PASSED_ONLY = "PASSED_ONLY"
    FAILED_ONLY = "FAILED_ONLY"


read_row_selection = RowSelection._reader()
