# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `MetricBasedObservation` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .metric_values import MetricValues


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class MetricBasedObservation(Model):
    """A part of `Observation`.

    Attributes:
        new_rules: Rules that Glue suggests adding.
        metric_name: `MetricName` on the wire.
        statistic_id: `StatisticId` on the wire.
        metric_values: What was measured, beside the forecast and its range.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    new_rules: list[str]
    """Rules that Glue suggests adding."""
    metric_name: str | None = None
    statistic_id: str | None = None
    metric_values: MetricValues | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.new_rules = [] if (value := rest.pop("NewRules", None)) is None else value
        self.metric_name = rest.pop("MetricName", None)
        self.statistic_id = rest.pop("StatisticId", None)
        self.metric_values = (
            None if (value := rest.pop("MetricValues", None)) is None else MetricValues.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["NewRules"] = self.new_rules
            if self.metric_name is not None:
                wire["MetricName"] = self.metric_name
            if self.statistic_id is not None:
                wire["StatisticId"] = self.statistic_id
            if self.metric_values is not None:
                wire["MetricValues"] = self.metric_values.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.new_rules = self.new_rules
        other.metric_name = self.metric_name
        other.statistic_id = self.statistic_id
        other.metric_values = self.metric_values
        other.additional_properties = self.additional_properties
