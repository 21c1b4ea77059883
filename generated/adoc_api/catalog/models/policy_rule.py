# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyRule` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number
from .label import Label
from .threshold import Threshold


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyRule(Model):
    """One check inside a policy.

    Attributes:
        id: What ruleItemSelections and a result's ruleItemId refer to.
        name: Its name.
        display_name: A freshness rule has this in place of a name.
        measurement_type: `measurementType` on the wire.
        column_name: The column's name.
        rule_expression: The rule's SQL.
        business_explanation: `businessExplanation` on the wire.
        dimension: `dimension` on the wire.
        value: The value.
        result_threshold: `resultThreshold` on the wire.
        weightage: The rule's weight in the policy's score.
        is_warning: `isWarning` on the wire.
        execution_order: Counted from 1.
        threshold_config: The scores that count as a success and as a warning. Older servers give them here, not
            in config.
        aggregate_type: SUM, AVG, MIN, MAX, COUNT, RULE or CUSTOM.
        labels: Its labels.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    """What ruleItemSelections and a result's ruleItemId refer to."""
    name: str | None = None
    display_name: str | None = None
    """A freshness rule has this in place of a name."""
    measurement_type: str | None = None
    column_name: str | None = None
    rule_expression: str | None = None
    business_explanation: str | None = None
    dimension: str | None = None
    value: dict[str, Any] | None = None
    result_threshold: float | None = None
    weightage: float | None = None
    is_warning: bool | None = None
    execution_order: int | None = None
    """Counted from 1."""
    threshold_config: Threshold | None = None
    aggregate_type: str | None = None
    """SUM, AVG, MIN, MAX, COUNT, RULE or CUSTOM."""
    labels: list[Label] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.name = rest.pop("name", None)
        self.display_name = rest.pop("displayName", None)
        self.measurement_type = rest.pop("measurementType", None)
        self.column_name = rest.pop("columnName", None)
        self.rule_expression = rest.pop("ruleExpression", None)
        self.business_explanation = rest.pop("businessExplanation", None)
        self.dimension = rest.pop("dimension", None)
        self.value = rest.pop("value", None)
        self.result_threshold = None if (value := rest.pop("resultThreshold", None)) is None else float(value)
        self.weightage = None if (value := rest.pop("weightage", None)) is None else float(value)
        self.is_warning = rest.pop("isWarning", None)
        self.execution_order = rest.pop("executionOrder", None)
        self.threshold_config = (
            None if (value := rest.pop("thresholdConfig", None)) is None else Threshold.from_dict(value, consume)
        )
        self.aggregate_type = rest.pop("aggregateType", None)
        self.labels = (
            None if (value := rest.pop("labels", None)) is None else [Label.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.id is not None:
                wire["id"] = self.id
            if self.name is not None:
                wire["name"] = self.name
            if self.display_name is not None:
                wire["displayName"] = self.display_name
            if self.measurement_type is not None:
                wire["measurementType"] = self.measurement_type
            if self.column_name is not None:
                wire["columnName"] = self.column_name
            if self.rule_expression is not None:
                wire["ruleExpression"] = self.rule_expression
            if self.business_explanation is not None:
                wire["businessExplanation"] = self.business_explanation
            if self.dimension is not None:
                wire["dimension"] = self.dimension
            if self.value is not None:
                wire["value"] = self.value
            if self.result_threshold is not None:
                wire["resultThreshold"] = write_number(self.result_threshold)
            if self.weightage is not None:
                wire["weightage"] = write_number(self.weightage)
            if self.is_warning is not None:
                wire["isWarning"] = self.is_warning
            if self.execution_order is not None:
                wire["executionOrder"] = self.execution_order
            if self.threshold_config is not None:
                wire["thresholdConfig"] = self.threshold_config.to_dict()
            if self.aggregate_type is not None:
                wire["aggregateType"] = self.aggregate_type
            if self.labels is not None:
                wire["labels"] = [item.to_dict() for item in self.labels]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.display_name = self.display_name
        other.measurement_type = self.measurement_type
        other.column_name = self.column_name
        other.rule_expression = self.rule_expression
        other.business_explanation = self.business_explanation
        other.dimension = self.dimension
        other.value = self.value
        other.result_threshold = self.result_threshold
        other.weightage = self.weightage
        other.is_warning = self.is_warning
        other.execution_order = self.execution_order
        other.threshold_config = self.threshold_config
        other.aggregate_type = self.aggregate_type
        other.labels = self.labels
        other.additional_properties = self.additional_properties
