# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DataDriftRule` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, write_number
from .drift_metric import DriftMetric, read_drift_metric
from .threshold import Threshold


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataDriftRule(Model):
    """One statistic of one column, and how far it may move.

    Attributes:
        metric_type: One of COMPLETENESS, APPROXIMATE_DISTINCT_VALUES, DATA_TYPE, MEAN, MAXIMUM, MINIMUM, SUM,
            STANDARD_DEVIATION, LENGTH, CASE_COUNTS.
        drift_threshold: `driftThreshold` on the wire.
        execution_order: Counted from 1.
        column_name: The column's name.
        name: Its name.
        weightage: The rule's weight in the policy's score.
        value: The value.
        is_archived: `isArchived` on the wire.
        id: Keep it in an update.
        rule_id: The policy's id.
        rule_version: `ruleVersion` on the wire.
        threshold_config: The scores that count as a success and as a warning. Older servers give them here, not
            in config.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    metric_type: DriftMetric
    drift_threshold: float
    execution_order: int
    """Counted from 1."""
    column_name: str | None = None
    name: str | None = None
    weightage: float | None = None
    value: dict[str, Any] | None = None
    is_archived: bool | None = None
    id: int | None = None
    """Keep it in an update."""
    rule_id: int | None = None
    """The policy's id."""
    rule_version: int | None = None
    threshold_config: Threshold | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.metric_type = (
            missing("DataDriftRule.metricType")
            if (value := rest.pop("metricType", None)) is None
            else read_drift_metric(value)
        )
        self.drift_threshold = (
            missing("DataDriftRule.driftThreshold")
            if (value := rest.pop("driftThreshold", None)) is None
            else float(value)
        )
        self.execution_order = (
            missing("DataDriftRule.executionOrder") if (value := rest.pop("executionOrder", None)) is None else value
        )
        self.column_name = rest.pop("columnName", None)
        self.name = rest.pop("name", None)
        self.weightage = None if (value := rest.pop("weightage", None)) is None else float(value)
        self.value = rest.pop("value", None)
        self.is_archived = rest.pop("isArchived", None)
        self.id = rest.pop("id", None)
        self.rule_id = rest.pop("ruleId", None)
        self.rule_version = rest.pop("ruleVersion", None)
        self.threshold_config = (
            None if (value := rest.pop("thresholdConfig", None)) is None else Threshold.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["metricType"] = str(self.metric_type)
            wire["driftThreshold"] = write_number(self.drift_threshold)
            wire["executionOrder"] = self.execution_order
            if self.column_name is not None:
                wire["columnName"] = self.column_name
            if self.name is not None:
                wire["name"] = self.name
            if self.weightage is not None:
                wire["weightage"] = write_number(self.weightage)
            if self.value is not None:
                wire["value"] = self.value
            if self.is_archived is not None:
                wire["isArchived"] = self.is_archived
            if self.id is not None:
                wire["id"] = self.id
            if self.rule_id is not None:
                wire["ruleId"] = self.rule_id
            if self.rule_version is not None:
                wire["ruleVersion"] = self.rule_version
            if self.threshold_config is not None:
                wire["thresholdConfig"] = self.threshold_config.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.metric_type = self.metric_type
        other.drift_threshold = self.drift_threshold
        other.execution_order = self.execution_order
        other.column_name = self.column_name
        other.name = self.name
        other.weightage = self.weightage
        other.value = self.value
        other.is_archived = self.is_archived
        other.id = self.id
        other.rule_id = self.rule_id
        other.rule_version = self.rule_version
        other.threshold_config = self.threshold_config
        other.additional_properties = self.additional_properties
