# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from ...types import OpenEnum


class PipelineRunResult(OpenEnum):
    RUNNING = "RUNNING"
    SUCCESS = "SUCCESS"
    FAILURE = "FAILURE"
    CANCELLED = "CANCELLED"


read_pipeline_run_result = PipelineRunResult._reader()
