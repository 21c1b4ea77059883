# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `SpanEventType` enum."""

from ...types import OpenEnum


class SpanEventType(OpenEnum):
    """The values of a field of `CreateSpanEvent`, `SpanEvent`, `ListedSpanEvent`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    SUCCESS = "SUCCESS"
    WARNING = "WARNING"
    ERROR = "ERROR"
    SKIPPED = "SKIPPED"


read_span_event_type = SpanEventType._reader()
