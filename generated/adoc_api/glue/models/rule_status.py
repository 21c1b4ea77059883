# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `RuleStatus` enum."""

from ...types import OpenEnum


class RuleStatus(OpenEnum):
    """The values of a field of `RuleResult`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    PASS = "PASS"
    FAIL = "FAIL"
    ERROR = "ERROR"


read_rule_status = RuleStatus._reader()
