# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `RuleMeasurement` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number
from .policy_rule import PolicyRule
from .threshold_breach import ThresholdBreach


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RuleMeasurement(Model):
    """What one rule measured. Only here does the server count rows rule by rule.

    Attributes:
        id: The id that the server gave it.
        rule_item_id: The id of the rule within its policy.
        item: One check inside a policy.
        status: Its status.
        result: `result` on the wire.
        value: The value.
        error: What went wrong.
        result_percentage: `resultPercentage` on the wire.
        rows_scanned: The number of rows that were read.
        rows_failed: The number of rows that failed.
        rows_warning: `rowsWarning` on the wire.
        left_rows_scanned: The number of rows that were read on the left side.
        left_rows_failed: The number of rows that failed on the left side.
        left_error: `leftError` on the wire.
        right_rows_scanned: The number of rows that were read on the right side.
        right_rows_failed: The number of rows that failed on the right side.
        right_error: `rightError` on the wire.
        is_error: Whether a reconciliation rule could not be evaluated.
        match_result: `matchResult` on the wire.
        threshold_breached: `thresholdBreached` on the wire.
        threshold_breach_details: What a freshness rule expected, and what it found.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    rule_item_id: int | None = None
    item: PolicyRule | None = None
    status: str | None = None
    result: str | None = None
    value: str | None = None
    error: str | None = None
    result_percentage: float | None = None
    rows_scanned: int | None = None
    rows_failed: int | None = None
    rows_warning: int | None = None
    left_rows_scanned: int | None = None
    left_rows_failed: int | None = None
    left_error: str | None = None
    right_rows_scanned: int | None = None
    right_rows_failed: int | None = None
    right_error: str | None = None
    is_error: bool | None = None
    """Whether a reconciliation rule could not be evaluated."""
    match_result: str | None = None
    threshold_breached: bool | None = None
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
        self.item = None if (value := rest.pop("item", None)) is None else PolicyRule.from_dict(value, consume)
        self.status = rest.pop("status", None)
        self.result = rest.pop("result", None)
        self.value = rest.pop("value", None)
        self.error = rest.pop("error", None)
        self.result_percentage = None if (value := rest.pop("resultPercentage", None)) is None else float(value)
        self.rows_scanned = rest.pop("rowsScanned", None)
        self.rows_failed = rest.pop("rowsFailed", None)
        self.rows_warning = rest.pop("rowsWarning", None)
        self.left_rows_scanned = rest.pop("leftRowsScanned", None)
        self.left_rows_failed = rest.pop("leftRowsFailed", None)
        self.left_error = rest.pop("leftError", None)
        self.right_rows_scanned = rest.pop("rightRowsScanned", None)
        self.right_rows_failed = rest.pop("rightRowsFailed", None)
        self.right_error = rest.pop("rightError", None)
        self.is_error = rest.pop("isError", None)
        self.match_result = rest.pop("matchResult", None)
        self.threshold_breached = rest.pop("thresholdBreached", None)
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
            if self.item is not None:
                wire["item"] = self.item.to_dict()
            if self.status is not None:
                wire["status"] = self.status
            if self.result is not None:
                wire["result"] = self.result
            if self.value is not None:
                wire["value"] = self.value
            if self.error is not None:
                wire["error"] = self.error
            if self.result_percentage is not None:
                wire["resultPercentage"] = write_number(self.result_percentage)
            if self.rows_scanned is not None:
                wire["rowsScanned"] = self.rows_scanned
            if self.rows_failed is not None:
                wire["rowsFailed"] = self.rows_failed
            if self.rows_warning is not None:
                wire["rowsWarning"] = self.rows_warning
            if self.left_rows_scanned is not None:
                wire["leftRowsScanned"] = self.left_rows_scanned
            if self.left_rows_failed is not None:
                wire["leftRowsFailed"] = self.left_rows_failed
            if self.left_error is not None:
                wire["leftError"] = self.left_error
            if self.right_rows_scanned is not None:
                wire["rightRowsScanned"] = self.right_rows_scanned
            if self.right_rows_failed is not None:
                wire["rightRowsFailed"] = self.right_rows_failed
            if self.right_error is not None:
                wire["rightError"] = self.right_error
            if self.is_error is not None:
                wire["isError"] = self.is_error
            if self.match_result is not None:
                wire["matchResult"] = self.match_result
            if self.threshold_breached is not None:
                wire["thresholdBreached"] = self.threshold_breached
            if self.threshold_breach_details is not None:
                wire["thresholdBreachDetails"] = self.threshold_breach_details.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.rule_item_id = self.rule_item_id
        other.item = self.item
        other.status = self.status
        other.result = self.result
        other.value = self.value
        other.error = self.error
        other.result_percentage = self.result_percentage
        other.rows_scanned = self.rows_scanned
        other.rows_failed = self.rows_failed
        other.rows_warning = self.rows_warning
        other.left_rows_scanned = self.left_rows_scanned
        other.left_rows_failed = self.left_rows_failed
        other.left_error = self.left_error
        other.right_rows_scanned = self.right_rows_scanned
        other.right_rows_failed = self.right_rows_failed
        other.right_error = self.right_error
        other.is_error = self.is_error
        other.match_result = self.match_result
        other.threshold_breached = self.threshold_breached
        other.threshold_breach_details = self.threshold_breach_details
        other.additional_properties = self.additional_properties
