# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineRunResult` enum."""

from ...types import OpenEnum


class PipelineRunResult(OpenEnum):
    """The values of a field of `PipelineListing`, `PipelineRun`, `RunInput`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    RUNNING = "RUNNING"
    SUCCESS = "SUCCESS"
    FAILURE = "FAILURE"
    CANCELLED = "CANCELLED"


read_pipeline_run_result = PipelineRunResult._reader()
