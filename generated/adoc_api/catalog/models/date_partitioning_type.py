# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class DatePartitioningType(OpenEnum):
    DAY = "DAY"
    HOUR = "HOUR"


read_date_partitioning_type = DatePartitioningType._reader()
