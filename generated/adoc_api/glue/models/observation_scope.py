# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `ObservationScope` enum."""

from ...types import OpenEnum


class ObservationScope(OpenEnum):
    """The values of a field of `RunOptions`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ALL = "ALL"
    NONE = "NONE"


read_observation_scope = ObservationScope._reader()
