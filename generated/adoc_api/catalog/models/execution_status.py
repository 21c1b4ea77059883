# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ExecutionStatus` enum."""

from ...types import OpenEnum


class ExecutionStatus(OpenEnum):
    """The last five are final.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    STARTED = "STARTED"
    WAITING = "WAITING"
    RUNNING = "RUNNING"
    ANOMALY_DETECTION = "ANOMALY_DETECTION"
    EXECUTION_RESULT = "EXECUTION_RESULT"
    SUCCESSFUL = "SUCCESSFUL"
    WARNING = "WARNING"
    ERRORED = "ERRORED"
    ABORTED = "ABORTED"
    SKIPPED = "SKIPPED"


read_execution_status = ExecutionStatus._reader()
