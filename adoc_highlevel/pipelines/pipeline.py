# Written by `make generate` from adoc_highlevel/pipelines/pipeline_async.py. Do not edit.
"""A pipeline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Self

from adoc_api import Client, pipeline
from adoc_api.errors import AdocError, InvalidInputError, NotFoundError
from adoc_api.pipeline import models

from .._core.arguments import Ref, as_list, id_of, require_type
from .._core.handle import Handle
from .._core.lookup import find_pipeline
from .inputs import Context, CreateJob, context_body, pipeline_body
from .run import Job, PipelineRun, continued_run, runs_of


class PipelineHandle(Handle):
    """What can be done with a pipeline, whether it was fetched or listed."""

    __slots__ = ()

    id: int

    def create_pipeline_run(
        self,
        *,
        context_data: Context | None = None,
        continuation_id: str | None = None,
        started_at: datetime | None = None,
    ) -> PipelineRun:
        started = models.PipelineRunStatus.STARTED
        run = models.RunInput(
            self.id, started, args=context_body(context_data), continuation_id=continuation_id, started_at=started_at
        )
        try:
            reply = pipeline.create_run.sync(self.id, client=self._api, body=models.RunRequest(run))
        except AdocError as error:
            if error.may_have_arrived and continuation_id:
                with suppress(AdocError):
                    found = continued_run(self._api, self.id, continuation_id)
                    if found.status == started and (found.args or None) == (run.args or None):
                        return found
            raise
        return PipelineRun._from_model(reply.run, self._api)

    def get_latest_pipeline_run(self) -> PipelineRun:
        return PipelineRun._from_model((pipeline.get_latest_run.sync(self.id, client=self._api)).run, self._api)

    def get_runs(self, *, continuation_id: str | None = None) -> Iterator[PipelineRun]:
        return runs_of(self._api, self.id, continuation_id)

    def get_run(self, *, pipeline_run_id: Ref | None = None, continuation_id: str | None = None) -> PipelineRun:
        if pipeline_run_id is None and continuation_id is not None:
            return continued_run(self._api, self.id, continuation_id)
        if pipeline_run_id is None:
            raise InvalidInputError("Give pipeline_run_id or continuation_id")
        run = (pipeline.get_run.sync(id_of("run", pipeline_run_id), client=self._api)).run
        if run.pipeline_id != self.id:
            raise NotFoundError(f"Run {run.id} belongs to another pipeline", status=404)
        return PipelineRun._from_model(run, self._api)

    def create_job(self, job: CreateJob) -> Job:
        """Add a job to the run that it names."""
        require_type("job", job, CreateJob)
        if job.pipeline_run_id is None:
            raise InvalidInputError("A job belongs to a run: set its pipeline_run_id, or call the run's create_job")
        return (self.get_run(pipeline_run_id=job.pipeline_run_id)).create_job(job)

    def replace_tags(
        self, tags: Iterable[str | models.PipelineTag] | None = None, *, tag_associations: Iterable[int] | None = None
    ) -> Pipeline:
        """Replace either the plain tags, or the tag service's values (by id). All else stays."""
        if (tags is None) == (tag_associations is None) or isinstance(tags, str):
            raise InvalidInputError("Give a list for exactly one of tags and tag_associations")
        current = find_pipeline(self._api, self.id)
        wanted = models.CreatePipeline(current.uid, current.name)
        if tags is not None:
            wanted.tags = [models.PipelineTag(tag, tag) if isinstance(tag, str) else tag for tag in tags]
        else:
            wanted.tag_associations = [
                models.TagDetail(id_of("tag value", value)) for value in as_list(tag_associations)
            ]
        return self._saved(save_pipeline(self._api, wanted, current))

    def _saved(self, saved: Pipeline) -> Pipeline:
        return saved

    def delete(self) -> None:
        pipeline.delete_pipeline.sync(self.id, client=self._api)


class Pipeline(PipelineHandle, models.Pipeline):
    """A pipeline with all its settings."""

    __slots__ = ()

    def _saved(self, saved: Pipeline) -> Self:
        self._refresh(saved)
        return self


class PipelineSummary(PipelineHandle, models.PipelineListing):
    """A pipeline as the list gives it: with counts and its latest run, but without its settings."""

    __slots__ = ()

    @property
    def id(self) -> int:  # type: ignore[override]
        return self.pipeline_summary.id

    @property
    def uid(self) -> str:
        return self.pipeline_summary.uid

    @property
    def name(self) -> str:
        return self.pipeline_summary.name

    @property
    def meta(self) -> models.PipelineMetadata | None:
        return self.pipeline_summary.meta


def save_pipeline(api: Client, wanted: models.CreatePipeline, existing: models.Pipeline | None) -> Pipeline:
    """Create a pipeline, or change only what `wanted` sets on the existing one."""
    if body := pipeline_body(wanted, existing):
        existing = (pipeline.upsert_pipeline.sync(client=api, body=body)).pipeline
    assert existing is not None
    return Pipeline._from_model(existing, api)
