# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from ...types import OpenEnum


class SpanStatus(OpenEnum):
    INITIALIZED = "INITIALIZED"
    STARTED = "STARTED"
    FINISHED = "FINISHED"
    ERRORED = "ERRORED"
    ABORTED = "ABORTED"
    SKIPPED = "SKIPPED"


read_span_status = SpanStatus._reader()
