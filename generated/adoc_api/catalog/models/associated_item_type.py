# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class AssociatedItemType(OpenEnum):
    ASSEMBLY = "ASSEMBLY"
    PIPELINE = "PIPELINE"


read_associated_item_type = AssociatedItemType._reader()
