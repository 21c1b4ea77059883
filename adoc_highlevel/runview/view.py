"""What is known about one run."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import attrs

from adoc_api.errors import AdocError

from .._core.times import seconds_between
from ..quality.report import Check, QualityReport
from .events import Event, listed_events
from .failures import Failure, find_failures
from .quality import MATCHED_BY, checks_during
from .timeline import Axis, SpanRow, rows_of

if TYPE_CHECKING:
    from adoc_api.pipeline.models import GraphEdge, GraphNode, Pipeline, PipelineRun

    from ..client import AdocClient

log = logging.getLogger("adoc")


@attrs.frozen(kw_only=True, repr=False)
class RunView:
    """A run with its spans, lineage, events and quality results.

    Attributes:
        pipeline: The run's pipeline.
        run: The run.
        axis: The stretch of time that its spans cover.
        spans: Its spans, each parent before its children.
        nodes: The jobs and assets of its lineage graph.
        edges: The links between them.
        events: Its events in order of time, without the spans' starts and ends.
        server_lists_events: False if the server could not list events, so that there are only those given to `gather`.
        failures: Where it failed and why. The failure that stopped it comes first.
        gated: What the run's own gates reported.
        concurrent: Other executions on its assets while it was open, whoever started them. None if unreadable.
    """

    pipeline: Pipeline
    run: PipelineRun
    axis: Axis
    spans: list[SpanRow]
    nodes: list[GraphNode]
    edges: list[GraphEdge]
    events: list[Event]
    server_lists_events: bool
    failures: list[Failure]
    gated: list[Check]
    concurrent: list[Check] | None

    def __repr__(self) -> str:
        return f"<RunView of run {self.run.id} of {self.pipeline.uid!r}>"

    @property
    def seconds(self) -> float | None:
        """How long the run took, or None while it is open."""
        return seconds_between(self.run.started_at, self.run.finished_at)

    @property
    def continuation_id(self) -> str | None:
        """The run's continuation id, or None if it has only the random one that tracking gives by default."""
        given = self.run.continuation_id
        return None if re.fullmatch(r"track-[0-9a-f]{24}", given or "") else given

    def to_dict(self) -> dict[str, Any]:
        """Give everything as values that JSON can hold.

        Returns:
            A dict, in which what came from the server is in its wire form.
        """
        return {
            "pipeline": self.pipeline.to_dict(),
            "run": self.run.to_dict(),
            "spans": [row.span.to_dict() for row in self.spans],
            "nodes": [node.to_dict() for node in self.nodes],
            "edges": [edge.to_dict() for edge in self.edges],
            "events": [{**attrs.asdict(event), "at": event.at.isoformat()} for event in self.events],
            "failures": [{**attrs.asdict(failure), "summary": str(failure)} for failure in self.failures],
            "gated": QualityReport(self.gated).to_dict()["checks"],
            "concurrent": self.concurrent
            and [{**check, "matched_by": MATCHED_BY} for check in QualityReport(self.concurrent).to_dict()["checks"]],
        }

    def to_html(self) -> str:
        """Draw the run.

        Returns:
            One HTML page that loads nothing from anywhere.
        """
        from .lineage import draw
        from .page import render

        return render(self, spans=self.spans, events=self.events, drawing=draw(self.nodes, self.edges))


def gather(adoc: AdocClient, run_id: int, events: Iterable[Mapping[str, Any]] = ()) -> RunView:
    """Read all that is known of a run.

    Args:
        adoc: The blocking client.
        run_id: The run's id.
        events: What tracking gave to `on_event` during the run. The server is asked for the events of the other spans.

    Returns:
        The view of the run.

    Raises:
        NotFoundError: There is no such run.

    Example:
        Path("run.html").write_text(gather(adoc, run_id).to_html(), encoding="utf-8")
    """
    run = adoc.get_pipeline_run(run_id)
    spans, graph = list(run.get_spans()), run.get_details()
    uids = {span.uid for span in spans}
    axis = Axis.of(run, spans)
    local = [Event.read(event, uids) for event in events]
    root_uid = next((span.uid for span in spans if span.is_root()), None)
    known = {event.span or root_uid for event in local}
    listed = listed_events([span for span in spans if span.uid not in known], axis.start)
    seen = sorted([*local, *(listed or ())], key=lambda event: event.at)
    gated = [check for event in seen for check in event.checks]
    assets = {node.asset_id for node in graph.nodes if node.asset_id is not None}
    try:
        concurrent = checks_during(adoc, run, assets, known={check.execution_id for check in gated})
    except AdocError as error:
        log.warning("The quality results of run %s could not be read: %s", run_id, error)
        concurrent = None
    return RunView(
        pipeline=graph.pipeline,
        run=run,
        axis=axis,
        spans=list(rows_of(spans, axis, {event.span for event in seen if event.skips_span})),
        nodes=graph.nodes,
        edges=graph.edges,
        events=seen,
        server_lists_events=listed is not None,
        failures=find_failures(run, spans, seen),
        gated=gated,
        concurrent=concurrent,
    )
