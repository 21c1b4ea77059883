# Written by `make generate` from adoc_highlevel/pipelines/run_async.py. Do not edit.
"""A run of a pipeline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Self

from adoc_api import Client, pipeline
from adoc_api.errors import InvalidInputError, NotFoundError
from adoc_api.pipeline import models

from .._core.arguments import Ref, id_of, require_type
from .._core.handle import Extra, Handle
from .._core.loops import paginate
from .._core.paging import PAGE_SIZE, Page, page_of
from .inputs import Context, CreateJob, context_body
from .span import Span, find_span, spans_of, start_span


class Job(Handle, models.GraphNode):
    """A job of the lineage graph."""

    __slots__ = ()

    #: The span that times the job, if it was created with `bounded_by_span`.
    span: Extra[Span] = Extra()


class PipelineRun(Handle, models.PipelineRun):
    """One execution of a pipeline."""

    __slots__ = ()

    def create_job(self, job: CreateJob) -> Job:
        """Add a job to the lineage graph. Its span, if any, goes under the root span, which is made if missing."""
        require_type("job", job, CreateJob)
        if job.pipeline_run_id is not None and (named := id_of("run", job.pipeline_run_id)) != self.id:
            raise InvalidInputError(f"The job names run {named}, but this is run {self.id}")
        reply = pipeline.upsert_job.sync(self.pipeline_id, client=self._api, body=job.body(self.id, self.version_id))
        created = Job._from_model(reply.node, self._api)
        if job.bounded_by_span:
            root = self._root_span() or self.create_span(f"pipeline-run-{self.id}-root")
            created.span = root.create_child_span(job.span_uid or job.uid, associated_job_uids=[job.uid])
        return created

    def create_span(
        self,
        uid: str,
        *,
        associated_job_uids: Iterable[str] = (),
        context_data: Context | None = None,
        created_at: datetime | None = None,
    ) -> Span:
        """Start a span without a parent."""
        return start_span(self._api, self.id, None, uid, associated_job_uids, context_data, created_at)

    def get_span(self, uid: Ref) -> Span:
        return find_span(self._api, self.id, uid)

    def get_root_span(self) -> Span:
        if root := self._root_span():
            return root
        raise NotFoundError(f"Run {self.id} has no root span", status=404)

    def _root_span(self) -> Span | None:
        for only_root in (True, None):  # The filter may find nothing though a root exists.
            for span in spans_of(self._api, self.id, only_root=only_root):
                if span.is_root():
                    return span
        return None

    def get_spans(self) -> Iterator[Span]:
        return spans_of(self._api, self.id)

    def get_details(self) -> models.PipelineDetails:
        """The lineage graph as this run knew it."""
        reply = pipeline.get_pipeline_graph.sync(self.pipeline_id, client=self._api, version_id=self.version_id)
        return reply.details

    def update_pipeline_run(
        self,
        *,
        status: models.PipelineRunStatus | None = None,
        result: models.PipelineRunResult | None = None,
        context_data: Context | None = None,
        continuation_id: str | None = None,
        started_at: datetime | None = None,
        finished_at: datetime | None = None,
    ) -> Self:
        """Change only what is passed."""
        context = context_body(context_data)
        if status is None or result is None:  # The server wants both, and this handle's may be out of date.
            self._refresh((pipeline.get_run.sync(self.id, client=self._api)).run)
        run = models.RunInput(
            self.pipeline_id,
            status or self.status,
            result or self.result or models.PipelineRunResult.RUNNING,
            self.version_id,
            context,
            continuation_id,
            started_at,
            finished_at,
        )
        self._refresh((pipeline.update_run.sync(self.id, client=self._api, body=models.RunRequest(run))).run)
        return self


def runs_of(api: Client, pipeline_id: int, continuation_id: str | None = None) -> Iterator[PipelineRun]:
    def fetch(number: int) -> Page[PipelineRun]:
        reply = pipeline.list_runs.sync(
            pipeline_id, client=api, continuation_id=continuation_id, page=number, size=PAGE_SIZE
        )
        return page_of([PipelineRun._from_model(run, api) for run in reply.runs], reply.meta)

    return paginate(fetch, lambda run: run.id)


def runs_continuing(api: Client, pipeline_id: int, continuation_id: str) -> list[PipelineRun]:
    runs = list(runs_of(api, pipeline_id, continuation_id))
    if any(run.continuation_id for run in runs):  # Only a server that names no ids is trusted to have filtered.
        runs = [run for run in runs if run.continuation_id == continuation_id]
    return runs


def continued_run(api: Client, pipeline_id: int, continuation_id: str) -> PipelineRun:
    """The open run with this continuation id, else the newest that had it."""
    runs = runs_continuing(api, pipeline_id, continuation_id)
    if not continuation_id or not runs:
        raise NotFoundError(f"Pipeline {pipeline_id} has no run with continuation id {continuation_id!r}", status=404)
    return max(runs, key=lambda run: (run.status == models.PipelineRunStatus.STARTED, run.id))
