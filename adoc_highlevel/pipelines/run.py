# Written by `make generate` from adoc_highlevel/pipelines/run_async.py. Do not edit.
"""A run of a pipeline."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Self

from adoc_api import Client, pipeline
from adoc_api.errors import InvalidInputError, NotFoundError
from adoc_api.pipeline import models

from .._core.arguments import Ref, id_of, require_type
from .._core.handle import Extra, Handle
from .._core.lazy_list import LazyList
from .._core.loops import paginate
from .._core.paging import Page, PipelineServicePages
from .flat_rows import RUN, SPAN
from .inputs import Context, CreateJob, context_body, job_body
from .span import Span, find_span, spans_of, start_span
from .status import is_open


class Job(Handle, models.GraphNode):
    """A job of the lineage graph.

    Attributes:
        uid: The key that the job was given.
        name: The name that is shown.
        span: The span that times the job, if it was created with `bounded_by_span`.
    """

    __slots__ = ()

    #: The span that times the job, if it was created with `bounded_by_span`.
    span: Extra[Span] = Extra()


class PipelineRun(Handle, models.PipelineRun):
    """One run of a pipeline.

    Attributes:
        id: The server's id.
        pipeline_id: The id of its pipeline.
        status: STARTED while it is open; then COMPLETED, FAILED or ABORTED.
        result: RUNNING while it is open; then SUCCESS, FAILURE or CANCELLED.
        args: The context that it was given.
        continuation_id: Your own key, by which another script finds the run.
    """

    __slots__ = ()

    def create_job(self, job: CreateJob) -> Job:
        """Add a job to the lineage graph, or replace the one with its uid.

        Args:
            job: The job. With `bounded_by_span`, its span goes under the root span, which is made if it is missing.

        Returns:
            The job, with its `span` if it has one.

        Raises:
            InvalidInputError: An input or output is not an asset or a job, or the job names another run.

        Example:
            run.create_job(CreateJob("load", inputs=["lake.sales.orders"], outputs=["warehouse.sales.orders"]))
        """
        require_type("job", job, CreateJob)
        if job.pipeline_run_id is not None and (named := id_of("run", job.pipeline_run_id)) != self.id:
            raise InvalidInputError(f"The job names run {named}, but this is run {self.id}")
        reply = pipeline.upsert_job.sync(
            self.pipeline_id, client=self._api, body=job_body(job, self.id, self.version_id)
        )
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
        """Start a span without a parent.

        Args:
            uid: The span's name. Keep it unique within the run.
            associated_job_uids: The jobs that the span times.
            context_data: Any values of your own, to store with its start event.
            created_at: When it started, for work that has happened already.

        Returns:
            The started span. Close it with `end`, `failed` or `abort`.
        """
        return start_span(self._api, self.id, None, uid, associated_job_uids, context_data, created_at)

    def get_span(self, span_uid: Ref) -> Span:
        """Get one of the run's spans.

        Args:
            span_uid: The span's uid, or its id as an int.

        Returns:
            The span.

        Raises:
            NotFoundError: The run has no such span.
        """
        return find_span(self._api, self.id, span_uid)

    def get_root_span(self) -> Span:
        """Get the run's first span without a parent.

        Returns:
            The span.

        Raises:
            NotFoundError: The run has none.
        """
        if root := self._root_span():
            return root
        raise NotFoundError(f"Run {self.id} has no root span", status=404)

    def _root_span(self) -> Span | None:
        for only_root in (True, None):  # The filter may find nothing though a root exists.
            for span in spans_of(self._api, self.id, only_root=only_root):
                if span.is_root():
                    return span
        return None

    def get_spans(self) -> LazyList[Span]:
        """List all of the run's spans.

        Returns:
            The spans, as a lazy list.
        """
        return LazyList(spans_of(self._api, self.id), SPAN)

    def get_details(self) -> models.PipelineDetails:
        """Get the lineage graph as this run knew it.

        Returns:
            The pipeline, with its jobs and assets in `nodes` and the links between them in `edges`.
        """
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
        """Change or close the run. What is not passed stays as it is.

        Args:
            status: The new status. To close a run, give both this and `result`.
            result: The new result.
            context_data: Values of your own, which replace the run's `args`.
            continuation_id: A key by which another script can find the run.
            started_at: When the run began.
            finished_at: When it ended.

        Returns:
            This run, updated.

        Example:
            run.update_pipeline_run(status=PipelineRunStatus.COMPLETED, result=PipelineRunResult.SUCCESS)
        """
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


def runs_of(api: Client, pipeline_id: int, continuation_id: str | None = None) -> LazyList[PipelineRun]:
    """A pipeline's runs, or only those with a continuation id, even if the server ignores that filter."""
    pages = PipelineServicePages()

    def fetch(number: int) -> Page[models.PipelineRun]:
        reply = pipeline.list_runs.sync(pipeline_id, client=api, continuation_id=continuation_id, **pages.query(number))
        return pages.read(reply.runs, reply)

    def matching() -> Iterator[PipelineRun]:
        without_id: list[models.PipelineRun] = []
        server_names_ids = False
        for run in paginate(fetch, lambda run: run.id):
            if continuation_id is None or run.continuation_id == continuation_id:
                yield PipelineRun._from_model(run, api)
            server_names_ids = server_names_ids or bool(run.continuation_id)
            if continuation_id is not None and not server_names_ids:
                without_id.append(run)
        if without_id and not server_names_ids and _filters_by_continuation_id(api, pipeline_id):
            for run in without_id:
                yield PipelineRun._from_model(run, api)

    return LazyList(matching(), RUN)


def _filters_by_continuation_id(api: Client, pipeline_id: int) -> bool:
    """Whether the server obeys that filter. Its rows cannot show this when none of them names an id."""
    unused_id = f"unused-{os.urandom(8).hex()}"
    return not (pipeline.list_runs.sync(pipeline_id, client=api, continuation_id=unused_id, size=1)).runs


def runs_continuing(api: Client, pipeline_id: int, continuation_id: str) -> list[PipelineRun]:
    """All runs of a pipeline that have this continuation id."""
    return runs_of(api, pipeline_id, continuation_id).to_list()


def run_by_id(api: Client, ref: Ref, pipeline_id: int | None, continuation_id: str | None) -> PipelineRun:
    """The run with this id. It must also have the pipeline and the continuation id that are given."""
    run = (pipeline.get_run.sync(id_of("run", ref), client=api)).run
    if pipeline_id not in (None, run.pipeline_id):
        raise NotFoundError(f"Run {run.id} belongs to another pipeline", status=404)
    if continuation_id is not None and run.continuation_id not in (None, continuation_id):
        raise NotFoundError(f"Run {run.id} has another continuation id than {continuation_id!r}", status=404)
    return PipelineRun._from_model(run, api)


def continued_run(api: Client, pipeline_id: int, continuation_id: str) -> PipelineRun:
    """The open run with this continuation id, else the newest that had it."""
    runs = runs_continuing(api, pipeline_id, continuation_id)
    if not continuation_id or not runs:
        raise NotFoundError(f"Pipeline {pipeline_id} has no run with continuation id {continuation_id!r}", status=404)
    return max(runs, key=lambda run: (is_open(run), run.id))
