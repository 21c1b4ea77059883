# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class RelationType(OpenEnum):
    FOREIGN_KEY = "FOREIGN_KEY"
    DEPENDS_ON = "DEPENDS_ON"
    SIBLING = "SIBLING"


read_relation_type = RelationType._reader()
