# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ExecutionResult` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .dimension_score import DimensionScore
from .execution import Execution
from .execution_summary import ExecutionSummary
from .rule_result import RuleResult


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ExecutionResult(Model):
    """The answer of `get_data_drift_result`, `get_data_quality_result`, `get_reconciliation_result` and others.

    Attributes:
        execution: One run of a policy.
        items: `items` on the wire.
        result: The totals of an execution.
        dimension_scores: `dimensionScores` on the wire.
        child_executions: The results of a composite policy's parts.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    execution: Execution
    items: list[RuleResult]
    result: ExecutionSummary | None = None
    dimension_scores: list[DimensionScore] | None = None
    child_executions: list[ExecutionResult] | None = None
    """The results of a composite policy's parts."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.execution = (
            missing("ExecutionResult.execution")
            if (value := rest.pop("execution", None)) is None
            else Execution.from_dict(value, consume)
        )
        self.items = (
            []
            if (value := rest.pop("items", None)) is None
            else [RuleResult.from_dict(item, consume) for item in value]
        )
        self.result = (
            None if (value := rest.pop("result", None)) is None else ExecutionSummary.from_dict(value, consume)
        )
        self.dimension_scores = (
            None
            if (value := rest.pop("dimensionScores", None)) is None
            else [DimensionScore.from_dict(item, consume) for item in value]
        )
        self.child_executions = (
            None
            if (value := rest.pop("childExecutions", None)) is None
            else [ExecutionResult.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["execution"] = self.execution.to_dict()
            wire["items"] = [item.to_dict() for item in self.items]
            if self.result is not None:
                wire["result"] = self.result.to_dict()
            if self.dimension_scores is not None:
                wire["dimensionScores"] = [item.to_dict() for item in self.dimension_scores]
            if self.child_executions is not None:
                wire["childExecutions"] = [item.to_dict() for item in self.child_executions]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.execution = self.execution
        other.items = self.items
        other.result = self.result
        other.dimension_scores = self.dimension_scores
        other.child_executions = self.child_executions
        other.additional_properties = self.additional_properties
