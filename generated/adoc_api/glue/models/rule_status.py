# Written by `make generate` from the glue spec in openapi/. Do not edit.
from ...types import OpenEnum


class RuleStatus(OpenEnum):
    PASS = "PASS"
    FAIL = "FAIL"
    ERROR = "ERROR"


read_rule_status = RuleStatus._reader()
