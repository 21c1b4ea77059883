# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `TagEntityType` enum."""

from ...types import OpenEnum


class TagEntityType(OpenEnum):
    """The values of a field of `AssociateTagsRequest`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ASSET = "ASSET"
    POLICY = "POLICY"
    POLICY_RULE_ITEM = "POLICY_RULE_ITEM"
    BULK_POLICY_RULE = "BULK_POLICY_RULE"
    BULK_POLICY_RULESET = "BULK_POLICY_RULESET"
    RECONCILIATION_COLUMN_MAPPING = "RECONCILIATION_COLUMN_MAPPING"
    USER_DEFINED_FUNCTION = "USER_DEFINED_FUNCTION"
    LABELER = "LABELER"


read_tag_entity_type = TagEntityType._reader()
