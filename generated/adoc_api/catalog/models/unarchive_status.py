# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UnarchiveStatus` enum."""

from ...types import OpenEnum


class UnarchiveStatus(OpenEnum):
    """A policy stays archived if its table, or a column that its rules need, is gone.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    SUCCESS = "SUCCESS"
    FAILED_ON_BACKING_ASSET = "FAILED_ON_BACKING_ASSET"
    FAILED_ON_RULE_ITEMS = "FAILED_ON_RULE_ITEMS"


read_unarchive_status = UnarchiveStatus._reader()
