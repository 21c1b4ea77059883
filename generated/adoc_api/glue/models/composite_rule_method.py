# Written by `make generate` from the glue spec in openapi/. Do not edit.
from ...types import OpenEnum


class CompositeRuleMethod(OpenEnum):
    COLUMN = "COLUMN"
    ROW = "ROW"


read_composite_rule_method = CompositeRuleMethod._reader()
