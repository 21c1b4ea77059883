# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `RunStatus` enum."""

from ...types import OpenEnum


class RunStatus(OpenEnum):
    """The values of a field of `EvaluationRun`, `RunSummary`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    STARTING = "STARTING"
    RUNNING = "RUNNING"
    STOPPING = "STOPPING"
    STOPPED = "STOPPED"
    SUCCEEDED = "SUCCEEDED"
    FAILED = "FAILED"
    TIMEOUT = "TIMEOUT"


read_run_status = RunStatus._reader()
