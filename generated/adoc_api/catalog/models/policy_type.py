# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyType` enum."""

from ...types import OpenEnum


class PolicyType(OpenEnum):
    """DATA_CADENCE is freshness. EQUALITY is a form of reconciliation.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    DATA_QUALITY = "DATA_QUALITY"
    RECONCILIATION = "RECONCILIATION"
    EQUALITY = "EQUALITY"
    DATA_CADENCE = "DATA_CADENCE"
    DATA_DRIFT = "DATA_DRIFT"
    SCHEMA_DRIFT = "SCHEMA_DRIFT"
    PROFILE_ANOMALY = "PROFILE_ANOMALY"
    AUTO_ANOMALY = "AUTO_ANOMALY"


read_policy_type = PolicyType._reader()
