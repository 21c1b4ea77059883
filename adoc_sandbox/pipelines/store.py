"""Pipelines, runs, spans and events, as `Sandbox.runs()` shows them.

Each has `wire`, the JSON that the server gives for it. `arrival` numbers come from one counter over the whole sandbox,
so any two can be compared.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from adoc_sandbox.service import Json, State, found


@dataclass(eq=False, slots=True)
class Job:
    """A job, with its inputs and outputs as the request named them."""

    uid: str
    inputs: list[Json]
    outputs: list[Json]
    wire: Json = field(repr=False)


@dataclass(eq=False)
class Pipeline:
    """A pipeline, with its jobs and runs."""

    id: int
    uid: str
    wire: Json = field(repr=False)
    jobs: dict[str, Job] = field(default_factory=dict, repr=False)  # the latest of each uid
    jobs_by_version: defaultdict[int | None, dict[str, Job]] = field(
        default_factory=lambda: defaultdict(dict), repr=False
    )
    node_ids: dict[tuple[str, str], int] = field(default_factory=dict, repr=False)  # by node type and uid
    runs: list[Run] = field(default_factory=list, repr=False)
    runs_by_continuation: defaultdict[str, list[Run]] = field(default_factory=lambda: defaultdict(list), repr=False)


@dataclass(eq=False, repr=False, slots=True)
class _Record:
    wire: Json

    @property
    def id(self) -> int:
        """The server's id."""
        return int(self.wire["id"])

    @property
    def arrival(self) -> int:
        """A number that grows with each record's arrival."""
        return self.id

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.wire})"


@dataclass(eq=False, repr=False, slots=True)
class Run(_Record):
    """A run, with its spans and all their events."""

    pipeline: Pipeline
    spans: list[Span] = field(default_factory=list)
    spans_by_uid: dict[str, Span] = field(default_factory=dict)  # the first of each uid
    events: list[Event] = field(default_factory=list)  # of all its spans
    end_arrival: int | None = None  # of the latest update that ended it

    @property
    def status(self) -> str:
        """STARTED, COMPLETED, FAILED or ABORTED."""
        return str(self.wire["status"])

    @property
    def result(self) -> str:
        """RUNNING, SUCCESS, FAILURE or CANCELLED."""
        return str(self.wire["result"])

    @property
    def continuation_id(self) -> str | None:
        """The key by which another script finds the run."""
        continuation_id: str | None = self.wire["continuationId"]
        return continuation_id


@dataclass(eq=False, repr=False, slots=True)
class Span(_Record):
    """A span, with its children and events."""

    run: Run
    parent: Span | None
    job_uids: list[str]
    children: list[Span] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    @property
    def uid(self) -> str:
        """The span's name."""
        return str(self.wire["uid"])

    @property
    def status(self) -> str:
        """INITIALIZED, STARTED, FINISHED, ERRORED or ABORTED."""
        return str(self.wire["status"])


@dataclass(eq=False, repr=False, slots=True)
class Event(_Record):
    """An event. `log` is the text of a LOG event."""

    span: Span
    log: str | None

    @property
    def uid(self) -> str:
        """The event's name."""
        return str(self.wire["eventUid"])

    @property
    def context(self) -> Json:
        """The event's values; empty if it has none."""
        return self.wire["contextData"] or {}


class Store:
    """One sandbox's pipelines, runs and spans, by id."""

    def __init__(self, state: State) -> None:
        self.pipelines: dict[int, Pipeline] = {}
        self.pipelines_by_uid: dict[str, Pipeline] = {}
        self.runs: dict[int, Run] = {}
        self.spans: dict[int, Span] = {}

    def pipeline(self, pipeline_id: int) -> Pipeline:
        """The pipeline with this id, or a 404."""
        return found(self.pipelines.get(pipeline_id), f"Pipeline {pipeline_id}")

    def remove(self, pipeline: Pipeline) -> None:
        """Forget a pipeline with its runs and spans."""
        del self.pipelines[pipeline.id], self.pipelines_by_uid[pipeline.uid]
        for run in pipeline.runs:
            del self.runs[run.id]
            for span in run.spans:
                del self.spans[span.id]
