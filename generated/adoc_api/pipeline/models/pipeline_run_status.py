# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineRunStatus` enum."""

from ...types import OpenEnum


class PipelineRunStatus(OpenEnum):
    """The values of a field of `PipelineRun`, `RunInput`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    STARTED = "STARTED"
    COMPLETED = "COMPLETED"
    FAILED = "FAILED"
    ABORTED = "ABORTED"


read_pipeline_run_status = PipelineRunStatus._reader()
