# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `JobStatus` enum."""

from ...types import OpenEnum


class JobStatus(OpenEnum):
    """The last four are final. At EXECUTION_RESULT the job has run, but its result may not be stored yet.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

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
