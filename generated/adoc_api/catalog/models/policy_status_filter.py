# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyStatusFilter` enum."""

from ...types import OpenEnum


class PolicyStatusFilter(OpenEnum):
    """ALL includes archived policies.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ACTIVE = "ACTIVE"
    ALL = "ALL"


read_policy_status_filter = PolicyStatusFilter._reader()
