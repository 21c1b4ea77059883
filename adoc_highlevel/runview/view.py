"""What is known about one run."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import attrs

from adoc_api.errors import AdocError

from ..quality.report import Check, QualityReport
from .events import Event
from .quality import checks_during
from .timeline import Axis, SpanRow, rows_of, seconds_between

if TYPE_CHECKING:
    from adoc_api.pipeline.models import GraphEdge, GraphNode, Pipeline, PipelineRun

    from .. import AdocClient

log = logging.getLogger("adoc")


@attrs.frozen(kw_only=True, repr=False)
class RunView:
    """A run with its spans, lineage, events and quality results."""

    pipeline: Pipeline
    run: PipelineRun
    axis: Axis
    spans: list[SpanRow]
    nodes: list[GraphNode]
    edges: list[GraphEdge]
    #: Only those that were handed to `gather`.
    events: list[Event]
    #: What the run's own gates reported in those events.
    gated: list[Check]
    #: Other executions on the run's assets while it was open. None if the server would not say.
    concurrent: list[Check] | None

    def __repr__(self) -> str:
        return f"<RunView of run {self.run.id} of {self.pipeline.uid!r}>"

    @property
    def seconds(self) -> float | None:
        return seconds_between(self.run.started_at, self.run.finished_at)

    def to_dict(self) -> dict[str, Any]:
        """Everything, as values that JSON can hold. What came from the server is in its wire form."""
        return {
            "pipeline": self.pipeline.to_dict(),
            "run": self.run.to_dict(),
            "spans": [row.span.to_dict() for row in self.spans],
            "nodes": [node.to_dict() for node in self.nodes],
            "edges": [edge.to_dict() for edge in self.edges],
            "events": [{**attrs.asdict(event), "at": event.at.isoformat()} for event in self.events],
            "gated": QualityReport(self.gated).to_dict()["checks"],
            "concurrent": self.concurrent and QualityReport(self.concurrent).to_dict()["checks"],
        }

    def to_html(self) -> str:
        """One page that loads nothing from anywhere."""
        from .page import render

        return render(self)


def gather(adoc: AdocClient, run_id: int, events: Iterable[Mapping[str, Any]] = ()) -> RunView:
    """Read a run from the server. `events` are what tracking gave to `on_event` during it."""
    run = adoc.get_pipeline_run(run_id)
    spans, graph = list(run.get_spans()), run.get_details()
    uids = {span.uid for span in spans}
    seen = sorted((Event.read(event, uids) for event in events), key=lambda event: event.at)
    gated = [check for event in seen for check in event.checks]
    assets = {node.asset_id for node in graph.nodes if node.asset_id is not None}
    try:
        concurrent = checks_during(adoc, run, assets, known={check.execution_id for check in gated})
    except AdocError as error:
        log.warning("The quality results of run %s could not be read: %s", run_id, error)
        concurrent = None
    axis = Axis.of(run, spans)
    return RunView(
        pipeline=graph.pipeline,
        run=run,
        axis=axis,
        spans=list(rows_of(spans, axis)),
        nodes=graph.nodes,
        edges=graph.edges,
        events=seen,
        gated=gated,
        concurrent=concurrent,
    )
