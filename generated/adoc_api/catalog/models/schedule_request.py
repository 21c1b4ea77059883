# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ScheduleRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ScheduleRequest(Model):
    """The request body of `switch_data_quality_schedule`, `switch_data_quality_schedule_by_name`,
    `switch_reconciliation_schedule` and others.

    Attributes:
        scheduled: Whether it runs on a schedule.
        cron_expression: When it runs, as a cron expression.
        time_zone: A time zone's name, such as UTC.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    scheduled: bool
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
        self.scheduled = (
            missing("ScheduleRequest.scheduled") if (value := rest.pop("scheduled", None)) is None else value
        )
        self.cron_expression = rest.pop("cronExpression", None)
        self.time_zone = rest.pop("timeZone", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["scheduled"] = self.scheduled
        if self.cron_expression is not None:
            wire["cronExpression"] = self.cron_expression
        if self.time_zone is not None:
            wire["timeZone"] = self.time_zone
        return wire

    def _copy_to(self, other: Any) -> None:
        other.scheduled = self.scheduled
        other.cron_expression = self.cron_expression
        other.time_zone = self.time_zone
        other.additional_properties = self.additional_properties
