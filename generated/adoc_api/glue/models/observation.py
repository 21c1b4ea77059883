# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `Observation` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .metric_based_observation import MetricBasedObservation


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Observation(Model):
    """Something unusual, judged against the table's history.

    Attributes:
        description: Free text about it.
        metric_based_observation: `MetricBasedObservation` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    description: str | None = attrs.field(repr=False, default=None)
    metric_based_observation: MetricBasedObservation | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.description = rest.pop("Description", None)
        self.metric_based_observation = (
            None
            if (value := rest.pop("MetricBasedObservation", None)) is None
            else MetricBasedObservation.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.description is not None:
                wire["Description"] = self.description
            if self.metric_based_observation is not None:
                wire["MetricBasedObservation"] = self.metric_based_observation.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.description = self.description
        other.metric_based_observation = self.metric_based_observation
        other.additional_properties = self.additional_properties
