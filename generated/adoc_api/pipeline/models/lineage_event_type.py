# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `LineageEventType` enum."""

from ...types import OpenEnum


class LineageEventType(OpenEnum):
    """The values of a field of `LineageEvent`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    START = "START"
    RUNNING = "RUNNING"
    COMPLETE = "COMPLETE"
    ABORT = "ABORT"
    FAIL = "FAIL"
    OTHER = "OTHER"


read_lineage_event_type = LineageEventType._reader()
