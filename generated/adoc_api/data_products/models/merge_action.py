# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from ...types import OpenEnum


class MergeAction(OpenEnum):
    INSERT = "INSERT"
    UPDATE_SET = "UPDATE SET"
    DELETE = "DELETE"


read_merge_action = MergeAction._reader()
