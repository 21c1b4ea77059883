"""A run of a pipeline."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable
from datetime import datetime
from typing import Self

from adoc_api import Client, pipeline
from adoc_api.errors import InvalidInputError, NotFoundError
from adoc_api.pipeline import models

from .._core.arguments import Ref, id_of, require_type
from .._core.handle import Extra, Handle
from .._core.loops_async import paginate
from .._core.paging import PAGE_SIZE, Page, page_of
from .inputs import Context, CreateJob, context_body
from .span_async import AsyncSpan, find_span, spans_of, start_span


class AsyncJob(Handle, models.GraphNode):
    """A job of the lineage graph."""

    __slots__ = ()

    #: The span that times the job, if it was created with `bounded_by_span`.
    span: Extra[AsyncSpan] = Extra()


class AsyncPipelineRun(Handle, models.PipelineRun):
    """One execution of a pipeline."""

    __slots__ = ()

    async def create_job(self, job: CreateJob) -> AsyncJob:
        """Add a job to the lineage graph. Its span, if any, goes under the root span, which is made if missing."""
        require_type("job", job, CreateJob)
        if job.pipeline_run_id is not None and (named := id_of("run", job.pipeline_run_id)) != self.id:
            raise InvalidInputError(f"The job names run {named}, but this is run {self.id}")
        reply = await pipeline.upsert_job.asyncio(
            self.pipeline_id, client=self._api, body=job.body(self.id, self.version_id)
        )
        created = AsyncJob._from_model(reply.node, self._api)
        if job.bounded_by_span:
            root = await self._root_span() or await self.create_span(f"pipeline-run-{self.id}-root")
            created.span = await root.create_child_span(job.span_uid or job.uid, associated_job_uids=[job.uid])
        return created

    async def create_span(
        self,
        uid: str,
        *,
        associated_job_uids: Iterable[str] = (),
        context_data: Context | None = None,
        created_at: datetime | None = None,
    ) -> AsyncSpan:
        """Start a span without a parent."""
        return await start_span(self._api, self.id, None, uid, associated_job_uids, context_data, created_at)

    async def get_span(self, uid: Ref) -> AsyncSpan:
        return await find_span(self._api, self.id, uid)

    async def get_root_span(self) -> AsyncSpan:
        if root := await self._root_span():
            return root
        raise NotFoundError(f"Run {self.id} has no root span", status=404)

    async def _root_span(self) -> AsyncSpan | None:
        for only_root in (True, None):  # The filter may find nothing though a root exists.
            async for span in spans_of(self._api, self.id, only_root=only_root):
                if span.is_root():
                    return span
        return None

    def get_spans(self) -> AsyncIterator[AsyncSpan]:
        return spans_of(self._api, self.id)

    async def get_details(self) -> models.PipelineDetails:
        """The lineage graph as this run knew it."""
        reply = await pipeline.get_pipeline_graph.asyncio(
            self.pipeline_id, client=self._api, version_id=self.version_id
        )
        return reply.details

    async def update_pipeline_run(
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
            self._refresh((await pipeline.get_run.asyncio(self.id, client=self._api)).run)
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
        self._refresh((await pipeline.update_run.asyncio(self.id, client=self._api, body=models.RunRequest(run))).run)
        return self


def runs_of(api: Client, pipeline_id: int, continuation_id: str | None = None) -> AsyncIterator[AsyncPipelineRun]:
    async def fetch(number: int) -> Page[AsyncPipelineRun]:
        reply = await pipeline.list_runs.asyncio(
            pipeline_id, client=api, continuation_id=continuation_id, page=number, size=PAGE_SIZE
        )
        return page_of([AsyncPipelineRun._from_model(run, api) for run in reply.runs], reply.meta)

    return paginate(fetch, lambda run: run.id)


async def runs_continuing(api: Client, pipeline_id: int, continuation_id: str) -> list[AsyncPipelineRun]:
    runs = [run async for run in runs_of(api, pipeline_id, continuation_id)]
    if any(run.continuation_id for run in runs):  # Only a server that names no ids is trusted to have filtered.
        runs = [run for run in runs if run.continuation_id == continuation_id]
    return runs


async def continued_run(api: Client, pipeline_id: int, continuation_id: str) -> AsyncPipelineRun:
    """The open run with this continuation id, else the newest that had it."""
    runs = await runs_continuing(api, pipeline_id, continuation_id)
    if not continuation_id or not runs:
        raise NotFoundError(f"Pipeline {pipeline_id} has no run with continuation id {continuation_id!r}", status=404)
    return max(runs, key=lambda run: (run.status == models.PipelineRunStatus.STARTED, run.id))
