# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from ...types import OpenEnum


class PipelineRunStatus(OpenEnum):
    STARTED = "STARTED"
    COMPLETED = "COMPLETED"
    FAILED = "FAILED"
    ABORTED = "ABORTED"


read_pipeline_run_status = PipelineRunStatus._reader()
