# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `CompositeRuleMethod` enum."""

from ...types import OpenEnum


class CompositeRuleMethod(OpenEnum):
    """The values of a field of `RunOptions`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    COLUMN = "COLUMN"
    ROW = "ROW"


read_composite_rule_method = CompositeRuleMethod._reader()
