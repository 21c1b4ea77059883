# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class JobStatus(OpenEnum):
    """The last five are final."""

    WAITING = "WAITING"
    SUBMITTED = "SUBMITTED"
    QUEUED = "QUEUED"
    IN_PROGRESS = "IN_PROGRESS"
    POSTPROCESSING = "POSTPROCESSING"
    ANOMALY_DETECTION = "ANOMALY_DETECTION"
    EXECUTION_RESULT = "EXECUTION_RESULT"
    SUCCESSFUL = "SUCCESSFUL"
    FAILED = "FAILED"
    ABORTED = "ABORTED"
    SKIPPED = "SKIPPED"


read_job_status = JobStatus._reader()
