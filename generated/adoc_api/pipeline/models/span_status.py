# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `SpanStatus` enum."""

from ...types import OpenEnum


class SpanStatus(OpenEnum):
    """The values of a field of `CreateSpan`, `Span`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    INITIALIZED = "INITIALIZED"
    STARTED = "STARTED"
    FINISHED = "FINISHED"
    ERRORED = "ERRORED"
    ABORTED = "ABORTED"
    SKIPPED = "SKIPPED"


read_span_status = SpanStatus._reader()
