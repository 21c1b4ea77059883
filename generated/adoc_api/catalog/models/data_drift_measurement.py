# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DataDriftMeasurement` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time, write_number, write_time


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataDriftMeasurement(Model):
    """What one rule found.

    Attributes:
        id: The id that the server gave it.
        rule_item_id: The id of the rule within its policy.
        execution_id: The execution's id.
        result: `result` on the wire.
        error: What went wrong.
        started_at: When it started.
        finished_at: When it finished.
        drift_percent: `driftPercent` on the wire.
        weightage: The rule's weight in the policy's score.
        request_id: The id of the request.
        reference_profile_from: `referenceProfileFrom` on the wire.
        reference_profile_to: `referenceProfileTo` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    rule_item_id: int | None = None
    execution_id: int | None = None
    result: str | None = None
    error: str | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    drift_percent: float | None = None
    weightage: float | None = None
    request_id: str | None = None
    reference_profile_from: int | None = None
    reference_profile_to: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.rule_item_id = rest.pop("ruleItemId", None)
        self.execution_id = rest.pop("executionId", None)
        self.result = rest.pop("result", None)
        self.error = rest.pop("error", None)
        self.started_at = None if (value := rest.pop("startedAt", None)) is None else read_time(value)
        self.finished_at = None if (value := rest.pop("finishedAt", None)) is None else read_time(value)
        self.drift_percent = None if (value := rest.pop("driftPercent", None)) is None else float(value)
        self.weightage = None if (value := rest.pop("weightage", None)) is None else float(value)
        self.request_id = rest.pop("requestId", None)
        self.reference_profile_from = rest.pop("referenceProfileFrom", None)
        self.reference_profile_to = rest.pop("referenceProfileTo", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.id is not None:
                wire["id"] = self.id
            if self.rule_item_id is not None:
                wire["ruleItemId"] = self.rule_item_id
            if self.execution_id is not None:
                wire["executionId"] = self.execution_id
            if self.result is not None:
                wire["result"] = self.result
            if self.error is not None:
                wire["error"] = self.error
            if self.started_at is not None:
                wire["startedAt"] = write_time(self.started_at)
            if self.finished_at is not None:
                wire["finishedAt"] = write_time(self.finished_at)
            if self.drift_percent is not None:
                wire["driftPercent"] = write_number(self.drift_percent)
            if self.weightage is not None:
                wire["weightage"] = write_number(self.weightage)
            if self.request_id is not None:
                wire["requestId"] = self.request_id
            if self.reference_profile_from is not None:
                wire["referenceProfileFrom"] = self.reference_profile_from
            if self.reference_profile_to is not None:
                wire["referenceProfileTo"] = self.reference_profile_to
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.rule_item_id = self.rule_item_id
        other.execution_id = self.execution_id
        other.result = self.result
        other.error = self.error
        other.started_at = self.started_at
        other.finished_at = self.finished_at
        other.drift_percent = self.drift_percent
        other.weightage = self.weightage
        other.request_id = self.request_id
        other.reference_profile_from = self.reference_profile_from
        other.reference_profile_to = self.reference_profile_to
        other.additional_properties = self.additional_properties
