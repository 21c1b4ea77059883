# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `ObservationMode` enum."""

from ...types import OpenEnum


class ObservationMode(OpenEnum):
    """The values of a field of `RunOptions`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    SCHEDULED = "SCHEDULED"
    FIXED = "FIXED"


read_observation_mode = ObservationMode._reader()
