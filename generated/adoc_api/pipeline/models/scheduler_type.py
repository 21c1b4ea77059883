# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from ...types import OpenEnum


class SchedulerType(OpenEnum):
    INTERNAL = "INTERNAL"
    EXTERNAL = "EXTERNAL"


read_scheduler_type = SchedulerType._reader()
