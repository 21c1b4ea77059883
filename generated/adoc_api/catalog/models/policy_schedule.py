# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicySchedule` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .policy_type import PolicyType, read_policy_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicySchedule(Model):
    """The answer of `set_policy_schedule`.

    Attributes:
        policy_id: The policy's id.
        scheduled: Whether it runs on a schedule.
        policy_type: DATA_CADENCE is freshness. EQUALITY is a form of reconciliation. One of DATA_QUALITY,
            RECONCILIATION, EQUALITY, DATA_CADENCE, DATA_DRIFT, SCHEMA_DRIFT, PROFILE_ANOMALY, AUTO_ANOMALY.
        version: The version number.
        cron_expression: When it runs, as a cron expression.
        time_zone: A time zone's name, such as UTC.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    policy_id: int
    scheduled: bool
    policy_type: PolicyType | None = None
    version: int | None = None
    cron_expression: str | None = None
    time_zone: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.policy_id = missing("PolicySchedule.policyId") if (value := rest.pop("policyId", None)) is None else value
        self.scheduled = (
            missing("PolicySchedule.scheduled") if (value := rest.pop("scheduled", None)) is None else value
        )
        self.policy_type = None if (value := rest.pop("policyType", None)) is None else read_policy_type(value)
        self.version = rest.pop("version", None)
        self.cron_expression = rest.pop("cronExpression", None)
        self.time_zone = rest.pop("timeZone", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["policyId"] = self.policy_id
            wire["scheduled"] = self.scheduled
            if self.policy_type is not None:
                wire["policyType"] = str(self.policy_type)
            if self.version is not None:
                wire["version"] = self.version
            if self.cron_expression is not None:
                wire["cronExpression"] = self.cron_expression
            if self.time_zone is not None:
                wire["timeZone"] = self.time_zone
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.policy_id = self.policy_id
        other.scheduled = self.scheduled
        other.policy_type = self.policy_type
        other.version = self.version
        other.cron_expression = self.cron_expression
        other.time_zone = self.time_zone
        other.additional_properties = self.additional_properties
