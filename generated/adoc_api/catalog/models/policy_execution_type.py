# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class PolicyExecutionType(OpenEnum):
    """Every row, the rows since the last incremental run, or the rows that a marker selects."""

    FULL = "FULL"
    INCREMENTAL = "INCREMENTAL"
    SELECTIVE = "SELECTIVE"


read_policy_execution_type = PolicyExecutionType._reader()
