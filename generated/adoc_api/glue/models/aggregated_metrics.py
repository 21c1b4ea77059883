# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `AggregatedMetrics` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AggregatedMetrics(Model):
    """A part of `DataQualityResult`.

    Attributes:
        total_rows_processed: `TotalRowsProcessed` on the wire.
        total_rows_passed: `TotalRowsPassed` on the wire.
        total_rows_failed: `TotalRowsFailed` on the wire.
        total_rules_processed: `TotalRulesProcessed` on the wire.
        total_rules_passed: `TotalRulesPassed` on the wire.
        total_rules_failed: `TotalRulesFailed` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    total_rows_processed: float | None = None
    total_rows_passed: float | None = None
    total_rows_failed: float | None = None
    total_rules_processed: float | None = None
    total_rules_passed: float | None = None
    total_rules_failed: float | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.total_rows_processed = None if (value := rest.pop("TotalRowsProcessed", None)) is None else float(value)
        self.total_rows_passed = None if (value := rest.pop("TotalRowsPassed", None)) is None else float(value)
        self.total_rows_failed = None if (value := rest.pop("TotalRowsFailed", None)) is None else float(value)
        self.total_rules_processed = None if (value := rest.pop("TotalRulesProcessed", None)) is None else float(value)
        self.total_rules_passed = None if (value := rest.pop("TotalRulesPassed", None)) is None else float(value)
        self.total_rules_failed = None if (value := rest.pop("TotalRulesFailed", None)) is None else float(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.total_rows_processed is not None:
                wire["TotalRowsProcessed"] = write_number(self.total_rows_processed)
            if self.total_rows_passed is not None:
                wire["TotalRowsPassed"] = write_number(self.total_rows_passed)
            if self.total_rows_failed is not None:
                wire["TotalRowsFailed"] = write_number(self.total_rows_failed)
            if self.total_rules_processed is not None:
                wire["TotalRulesProcessed"] = write_number(self.total_rules_processed)
            if self.total_rules_passed is not None:
                wire["TotalRulesPassed"] = write_number(self.total_rules_passed)
            if self.total_rules_failed is not None:
                wire["TotalRulesFailed"] = write_number(self.total_rules_failed)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.total_rows_processed = self.total_rows_processed
        other.total_rows_passed = self.total_rows_passed
        other.total_rows_failed = self.total_rows_failed
        other.total_rules_processed = self.total_rules_processed
        other.total_rules_passed = self.total_rules_passed
        other.total_rules_failed = self.total_rules_failed
        other.additional_properties = self.additional_properties
