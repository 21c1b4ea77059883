# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineGraphResponse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .pipeline_details import PipelineDetails
from .pipeline_metric import PipelineMetric


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PipelineGraphResponse(Model):
    """The answer of `get_pipeline_graph`.

    Attributes:
        details: A pipeline with its lineage graph.
        metrics: `metrics` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    details: PipelineDetails
    metrics: list[PipelineMetric]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.details = (
            missing("PipelineGraphResponse.details")
            if (value := rest.pop("details", None)) is None
            else PipelineDetails.from_dict(value, consume)
        )
        self.metrics = (
            []
            if (value := rest.pop("metrics", None)) is None
            else [PipelineMetric.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["details"] = self.details.to_dict()
            wire["metrics"] = [item.to_dict() for item in self.metrics]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.details = self.details
        other.metrics = self.metrics
        other.additional_properties = self.additional_properties
