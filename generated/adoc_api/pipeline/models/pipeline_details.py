# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineDetails` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .graph_edge import GraphEdge
from .graph_node import GraphNode
from .pipeline import Pipeline
from .pipeline_run import PipelineRun


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PipelineDetails(Model):
    """A pipeline with its lineage graph.

    Attributes:
        pipeline: A pipeline as the server holds it.
        nodes: The jobs and assets of the graph.
        edges: The links between the graph's nodes.
        pipeline_run: `pipelineRun` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    pipeline: Pipeline
    nodes: list[GraphNode]
    edges: list[GraphEdge]
    pipeline_run: PipelineRun | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.pipeline = (
            missing("PipelineDetails.pipeline")
            if (value := rest.pop("pipeline", None)) is None
            else Pipeline.from_dict(value, consume)
        )
        self.nodes = (
            [] if (value := rest.pop("nodes", None)) is None else [GraphNode.from_dict(item, consume) for item in value]
        )
        self.edges = (
            [] if (value := rest.pop("edges", None)) is None else [GraphEdge.from_dict(item, consume) for item in value]
        )
        self.pipeline_run = (
            None if (value := rest.pop("pipelineRun", None)) is None else PipelineRun.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["pipeline"] = self.pipeline.to_dict()
            wire["nodes"] = [item.to_dict() for item in self.nodes]
            wire["edges"] = [item.to_dict() for item in self.edges]
            if self.pipeline_run is not None:
                wire["pipelineRun"] = self.pipeline_run.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.pipeline = self.pipeline
        other.nodes = self.nodes
        other.edges = self.edges
        other.pipeline_run = self.pipeline_run
        other.additional_properties = self.additional_properties
