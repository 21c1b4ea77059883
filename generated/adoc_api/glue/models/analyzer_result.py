# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `AnalyzerResult` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number
from .distribution import Distribution


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AnalyzerResult(Model):
    """Measurements, without a verdict.

    Attributes:
        evaluated_metrics: The values that were measured, by metric.
        name: Its name.
        description: Free text about it.
        evaluation_message: Why the rule got its result.
        evaluated_distributions: `EvaluatedDistributions` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    evaluated_metrics: dict[str, float] = attrs.field(repr=False)
    name: str | None = None
    description: str | None = attrs.field(repr=False, default=None)
    evaluation_message: str | None = attrs.field(repr=False, default=None)
    evaluated_distributions: dict[str, Distribution] | None = attrs.field(repr=False, default=None)
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.evaluated_metrics = (
            {}
            if (value := rest.pop("EvaluatedMetrics", None)) is None
            else {key: float(item) for key, item in value.items()}
        )
        self.name = rest.pop("Name", None)
        self.description = rest.pop("Description", None)
        self.evaluation_message = rest.pop("EvaluationMessage", None)
        self.evaluated_distributions = (
            None
            if (value := rest.pop("EvaluatedDistributions", None)) is None
            else {key: Distribution.from_dict(item, consume) for key, item in value.items()}
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["EvaluatedMetrics"] = {key: write_number(item) for key, item in self.evaluated_metrics.items()}
            if self.name is not None:
                wire["Name"] = self.name
            if self.description is not None:
                wire["Description"] = self.description
            if self.evaluation_message is not None:
                wire["EvaluationMessage"] = self.evaluation_message
            if self.evaluated_distributions is not None:
                wire["EvaluatedDistributions"] = {
                    key: item.to_dict() for key, item in self.evaluated_distributions.items()
                }
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.evaluated_metrics = self.evaluated_metrics
        other.name = self.name
        other.description = self.description
        other.evaluation_message = self.evaluation_message
        other.evaluated_distributions = self.evaluated_distributions
        other.additional_properties = self.additional_properties
