# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class PolicyStatusFilter(OpenEnum):
    """ALL includes archived policies."""

    ACTIVE = "ACTIVE"
    ALL = "ALL"


read_policy_status_filter = PolicyStatusFilter._reader()
