# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ExecutionMode` enum."""

from ...types import OpenEnum


class ExecutionMode(OpenEnum):
    """The values of a field of `Execution`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    MANUAL = "MANUAL"
    SCHEDULED = "SCHEDULED"
    WEBHOOK = "WEBHOOK"
    API = "API"


read_execution_mode = ExecutionMode._reader()
