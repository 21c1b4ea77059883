# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DatePartitioningType` enum."""

from ...types import OpenEnum


class DatePartitioningType(OpenEnum):
    """The values of a field of `DatePartitioningMarkerConfig`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    DAY = "DAY"
    HOUR = "HOUR"


read_date_partitioning_type = DatePartitioningType._reader()
