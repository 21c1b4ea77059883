"""The server has the same operations three times over, once for each type of policy that can be run."""

from __future__ import annotations

from typing import Any, NamedTuple

from adoc_api import catalog
from adoc_api.errors import InvalidInputError

RUNNABLE_TYPES = ("DATA_QUALITY", "RECONCILIATION", "EQUALITY", "DATA_CADENCE")


class Endpoints(NamedTuple):
    """The generated endpoint modules for one type of policy."""

    policy: Any
    start: Any
    details: Any
    result: Any


def endpoints_for(policy_type: str) -> Endpoints:
    """The endpoints of a type of policy.

    Raises:
        InvalidInputError: Policies of this type cannot be run through the API.
    """
    match policy_type:
        case "DATA_QUALITY":
            return Endpoints(
                catalog.get_data_quality_policy,
                catalog.start_data_quality_execution,
                catalog.get_data_quality_execution,
                catalog.get_data_quality_result,
            )
        case "RECONCILIATION" | "EQUALITY":
            return Endpoints(
                catalog.get_reconciliation_policy,
                catalog.start_reconciliation_execution,
                catalog.get_reconciliation_execution,
                catalog.get_reconciliation_result,
            )
        case "DATA_CADENCE":
            return Endpoints(
                catalog.get_freshness_policy,
                catalog.start_freshness_execution,
                catalog.get_freshness_execution,
                catalog.get_freshness_result,
            )
    raise InvalidInputError(f"This works for DATA_QUALITY, RECONCILIATION and DATA_CADENCE policies, not {policy_type}")
