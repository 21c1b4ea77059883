# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `RelationType` enum."""

from ...types import OpenEnum


class RelationType(OpenEnum):
    """The values of a field of `CreateAssetRelation`, `AssetRelation`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    FOREIGN_KEY = "FOREIGN_KEY"
    DEPENDS_ON = "DEPENDS_ON"
    SIBLING = "SIBLING"


read_relation_type = RelationType._reader()
