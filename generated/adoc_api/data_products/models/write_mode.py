# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `WriteMode` enum."""

from ...types import OpenEnum


class WriteMode(OpenEnum):
    """The values of a field of `WriteConfig`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    OVERWRITE = "overwrite"
    OVERWRITE_PARTITIONS = "overwrite_partitions"
    APPEND = "append"
    MERGE = "merge"


read_write_mode = WriteMode._reader()
