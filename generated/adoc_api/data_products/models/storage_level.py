# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `StorageLevel` enum."""

from ...types import OpenEnum


class StorageLevel(OpenEnum):
    """The values of a field of `PersistStep`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    MEMORY_ONLY = "MEMORY_ONLY"
    MEMORY_AND_DISK = "MEMORY_AND_DISK"
    MEMORY_ONLY_SER = "MEMORY_ONLY_SER"
    MEMORY_AND_DISK_SER = "MEMORY_AND_DISK_SER"
    DISK_ONLY = "DISK_ONLY"
    MEMORY_ONLY_2 = "MEMORY_ONLY_2"
    MEMORY_AND_DISK_2 = "MEMORY_AND_DISK_2"
    DISK_ONLY_2 = "DISK_ONLY_2"
    MEMORY_ONLY_SER_2 = "MEMORY_ONLY_SER_2"
    MEMORY_AND_DISK_SER_2 = "MEMORY_AND_DISK_SER_2"
    DISK_ONLY_SER_2 = "DISK_ONLY_SER_2"
    MEMORY_ONLY_2_SER = "MEMORY_ONLY_2_SER"
    MEMORY_AND_DISK_2_SER = "MEMORY_AND_DISK_2_SER"
    DISK_ONLY_2_SER = "DISK_ONLY_2_SER"
    MEMORY_ONLY_SER_2_SER = "MEMORY_ONLY_SER_2_SER"
    MEMORY_AND_DISK_SER_2_SER = "MEMORY_AND_DISK_SER_2_SER"
    DISK_ONLY_SER_2_SER = "DISK_ONLY_SER_2_SER"


read_storage_level = StorageLevel._reader()
