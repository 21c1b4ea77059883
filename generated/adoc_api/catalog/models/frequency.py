# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Frequency` enum."""

from ...types import OpenEnum


class Frequency(OpenEnum):
    """The values of a field of `DateTimeMarkerConfig`, `DateBasedPartitionMarkerConfig`,
    `DayMonthYearBasedPartitionMarkerConfig`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    HOURLY = "HOURLY"
    DAILY = "DAILY"
    WEEKLY = "WEEKLY"
    MONTHLY = "MONTHLY"
    QUARTERLY = "QUARTERLY"
    YEARLY = "YEARLY"


read_frequency = Frequency._reader()
