# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `LookbackUnit` enum."""

from ...types import OpenEnum


class LookbackUnit(OpenEnum):
    """The values of a field of `PubSubLookbackMarkerConfig`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    MINUTES = "MINUTES"
    HOURS = "HOURS"


read_lookback_unit = LookbackUnit._reader()
