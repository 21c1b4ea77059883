# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `MergeAction` enum."""

from ...types import OpenEnum


class MergeAction(OpenEnum):
    """The values of a field of `MergeRule`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    INSERT = "INSERT"
    UPDATE_SET = "UPDATE SET"
    DELETE = "DELETE"


read_merge_action = MergeAction._reader()
