# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `JobStatus` enum."""

from ...types import OpenEnum


class JobStatus(OpenEnum):
    """The last three are taken to be final. UNSCHEDULED means that the job could not be started.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    SCHEDULED = "SCHEDULED"
    STARTING_UP = "STARTING_UP"
    RUNNING = "RUNNING"
    COMPLETED = "COMPLETED"
    FAILED = "FAILED"
    UNSCHEDULED = "UNSCHEDULED"


read_job_status = JobStatus._reader()
