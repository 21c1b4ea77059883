# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class ExecutionStatus(OpenEnum):
    """The last five are final."""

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
