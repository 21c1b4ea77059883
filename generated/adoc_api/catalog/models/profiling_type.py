# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class ProfilingType(OpenEnum):
    FULL = "FULL"
    INCREMENTAL = "INCREMENTAL"
    SELECTIVE = "SELECTIVE"


read_profiling_type = ProfilingType._reader()
