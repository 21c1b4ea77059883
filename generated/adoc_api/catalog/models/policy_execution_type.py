# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyExecutionType` enum."""

from ...types import OpenEnum


class PolicyExecutionType(OpenEnum):
    """Every row, the rows since the last incremental run, or the rows that a marker selects.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    FULL = "FULL"
    INCREMENTAL = "INCREMENTAL"
    SELECTIVE = "SELECTIVE"


read_policy_execution_type = PolicyExecutionType._reader()
