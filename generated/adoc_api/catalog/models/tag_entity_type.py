# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class TagEntityType(OpenEnum):
    ASSET = "ASSET"
    POLICY = "POLICY"
    POLICY_RULE_ITEM = "POLICY_RULE_ITEM"
    BULK_POLICY_RULE = "BULK_POLICY_RULE"
    BULK_POLICY_RULESET = "BULK_POLICY_RULESET"
    RECONCILIATION_COLUMN_MAPPING = "RECONCILIATION_COLUMN_MAPPING"
    USER_DEFINED_FUNCTION = "USER_DEFINED_FUNCTION"
    LABELER = "LABELER"


read_tag_entity_type = TagEntityType._reader()
