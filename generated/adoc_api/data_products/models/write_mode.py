# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from ...types import OpenEnum


class WriteMode(OpenEnum):
    OVERWRITE = "overwrite"
    OVERWRITE_PARTITIONS = "overwrite_partitions"
    APPEND = "append"
    MERGE = "merge"


read_write_mode = WriteMode._reader()
