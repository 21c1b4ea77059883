# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `SchedulerType` enum."""

from ...types import OpenEnum


class SchedulerType(OpenEnum):
    """The values of a field of `CreatePipeline`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    INTERNAL = "INTERNAL"
    EXTERNAL = "EXTERNAL"


read_scheduler_type = SchedulerType._reader()
