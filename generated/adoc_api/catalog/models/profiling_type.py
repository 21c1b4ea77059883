# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ProfilingType` enum."""

from ...types import OpenEnum


class ProfilingType(OpenEnum):
    """The values of a field of `CreateProfile`, `Profile`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    FULL = "FULL"
    INCREMENTAL = "INCREMENTAL"
    SELECTIVE = "SELECTIVE"


read_profiling_type = ProfilingType._reader()
