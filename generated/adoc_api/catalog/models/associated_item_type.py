# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssociatedItemType` enum."""

from ...types import OpenEnum


class AssociatedItemType(OpenEnum):
    """The values of a field of `CreateSnapshot`, `Snapshot`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ASSEMBLY = "ASSEMBLY"
    PIPELINE = "PIPELINE"


read_associated_item_type = AssociatedItemType._reader()
