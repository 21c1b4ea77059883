# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from ...types import OpenEnum


class SpanEventType(OpenEnum):
    SUCCESS = "SUCCESS"
    WARNING = "WARNING"
    ERROR = "ERROR"
    SKIPPED = "SKIPPED"


read_span_event_type = SpanEventType._reader()
