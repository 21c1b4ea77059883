"""The client's verbs for pipelines."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from typing import TYPE_CHECKING, TypedDict, Unpack

import adoc_highlevel as public  # Its names load on first use, which keeps the client's own import quick.
from adoc_api import Client, pipeline
from adoc_api.errors import InvalidInputError, NotFoundError

from .._core import lookup_async as lookup
from .._core.arguments import Ref, id_of, require_type

if TYPE_CHECKING:
    from adoc_api.pipeline.models import CreatePipeline


class PipelineFilters(TypedDict, total=False):
    sort_by: str
    name: str
    description: str
    pipeline_source: str
    instrumented_by: str
    run_status: str
    run_result: Sequence[str]
    owner: Sequence[str]
    team: Sequence[str]
    data_source: Sequence[str]
    namespaces: Sequence[str]
    tag_key_ids: Sequence[int]
    tag_key_value_ids: Sequence[int]
    pipeline_ids: Sequence[int]
    adf_ids: Sequence[int]


class AsyncPipelineVerbs:
    api: Client

    async def create_pipeline(self, pipeline: CreatePipeline) -> public.AsyncPipeline:
        """Create a pipeline. If its uid exists already, change only what is set."""
        from .pipeline_async import save_pipeline

        require_type("pipeline", pipeline, public.CreatePipeline)
        require_type("A pipeline's uid", pipeline.uid, str)  # A number would find another pipeline, by its id.
        try:
            existing = await lookup.find_pipeline(self.api, pipeline.uid)
        except NotFoundError:
            existing = None
        return await save_pipeline(self.api, pipeline, existing)

    async def get_pipeline(self, identifier: Ref) -> public.AsyncPipeline:
        return public.AsyncPipeline._from_model(await lookup.find_pipeline(self.api, identifier), self.api)

    async def get_pipelines(self, **filters: Unpack[PipelineFilters]) -> AsyncIterator[public.AsyncPipelineSummary]:
        async for row in lookup.pipeline_rows(self.api, **filters):
            yield public.AsyncPipelineSummary._from_model(row, self.api)

    async def get_pipeline_run(
        self,
        pipeline_run_id: Ref | None = None,
        *,
        continuation_id: str | None = None,
        pipeline_id: Ref | None = None,
    ) -> public.AsyncPipelineRun:
        """A run by its id, or by its pipeline and continuation id."""
        from .run_async import continued_run

        if pipeline_run_id is not None:
            return public.AsyncPipelineRun._from_model(
                (await pipeline.get_run.asyncio(id_of("run", pipeline_run_id), client=self.api)).run, self.api
            )
        if continuation_id is None or pipeline_id is None:
            raise InvalidInputError("Give pipeline_run_id, or both continuation_id and pipeline_id")
        return await continued_run(self.api, await lookup.find_id(self.api, "pipeline", pipeline_id), continuation_id)

    def get_spans(self, run_id: Ref) -> AsyncIterator[public.AsyncSpan]:
        from .span_async import spans_of

        return spans_of(self.api, id_of("run", run_id))
