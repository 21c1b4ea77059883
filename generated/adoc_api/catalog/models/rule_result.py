# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `RuleResult` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number
from .column_mapping import ColumnMapping
from .execution_status import ExecutionStatus, read_execution_status
from .threshold_breach import ThresholdBreach


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RuleResult(Model):
    """The verdict on one rule.

    Attributes:
        id: The id that the server gave it.
        rule_item_id: The id of the rule within its policy.
        name: Its name.
        status: The last five are final. One of STARTED, WAITING, RUNNING, ANOMALY_DETECTION, EXECUTION_RESULT,
            SUCCESSFUL, WARNING, ERRORED, ABORTED, SKIPPED.
        success: `success` on the wire.
        is_warning: `isWarning` on the wire.
        result_percent: `resultPercent` on the wire.
        threshold: `threshold` on the wire.
        weightage: The rule's weight in the policy's score.
        dimension: `dimension` on the wire.
        error: What went wrong.
        rows_failed: The number of rows that failed.
        left_rows_failed: The number of rows that failed on the left side.
        column_mapping: Two columns that a reconciliation joins on or compares.
        threshold_breach_details: What a freshness rule expected, and what it found.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    rule_item_id: int | None = None
    name: str | None = None
    status: ExecutionStatus | None = None
    success: bool | None = None
    is_warning: bool | None = None
    result_percent: float | None = None
    threshold: float | None = None
    weightage: float | None = None
    dimension: str | None = None
    error: str | None = None
    rows_failed: int | None = None
    left_rows_failed: int | None = None
    column_mapping: ColumnMapping | None = None
    threshold_breach_details: ThresholdBreach | None = None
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
        self.name = rest.pop("name", None)
        self.status = None if (value := rest.pop("status", None)) is None else read_execution_status(value)
        self.success = rest.pop("success", None)
        self.is_warning = rest.pop("isWarning", None)
        self.result_percent = None if (value := rest.pop("resultPercent", None)) is None else float(value)
        self.threshold = None if (value := rest.pop("threshold", None)) is None else float(value)
        self.weightage = None if (value := rest.pop("weightage", None)) is None else float(value)
        self.dimension = rest.pop("dimension", None)
        self.error = rest.pop("error", None)
        self.rows_failed = rest.pop("rowsFailed", None)
        self.left_rows_failed = rest.pop("leftRowsFailed", None)
        self.column_mapping = (
            None if (value := rest.pop("columnMapping", None)) is None else ColumnMapping.from_dict(value, consume)
        )
        self.threshold_breach_details = (
            None
            if (value := rest.pop("thresholdBreachDetails", None)) is None
            else ThresholdBreach.from_dict(value, consume)
        )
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
            if self.name is not None:
                wire["name"] = self.name
            if self.status is not None:
                wire["status"] = str(self.status)
            if self.success is not None:
                wire["success"] = self.success
            if self.is_warning is not None:
                wire["isWarning"] = self.is_warning
            if self.result_percent is not None:
                wire["resultPercent"] = write_number(self.result_percent)
            if self.threshold is not None:
                wire["threshold"] = write_number(self.threshold)
            if self.weightage is not None:
                wire["weightage"] = write_number(self.weightage)
            if self.dimension is not None:
                wire["dimension"] = self.dimension
            if self.error is not None:
                wire["error"] = self.error
            if self.rows_failed is not None:
                wire["rowsFailed"] = self.rows_failed
            if self.left_rows_failed is not None:
                wire["leftRowsFailed"] = self.left_rows_failed
            if self.column_mapping is not None:
                wire["columnMapping"] = self.column_mapping.to_dict()
            if self.threshold_breach_details is not None:
                wire["thresholdBreachDetails"] = self.threshold_breach_details.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.rule_item_id = self.rule_item_id
        other.name = self.name
        other.status = self.status
        other.success = self.success
        other.is_warning = self.is_warning
        other.result_percent = self.result_percent
        other.threshold = self.threshold
        other.weightage = self.weightage
        other.dimension = self.dimension
        other.error = self.error
        other.rows_failed = self.rows_failed
        other.left_rows_failed = self.left_rows_failed
        other.column_mapping = self.column_mapping
        other.threshold_breach_details = self.threshold_breach_details
        other.additional_properties = self.additional_properties
