# Written by `make generate` from adoc_highlevel/pipelines/pipeline_async.py. Do not edit.
"""A pipeline."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Self

from adoc_api import Client, pipeline
from adoc_api.errors import AdocError, InvalidInputError
from adoc_api.pipeline import models

from .._core.arguments import Ref, as_list, id_of, require_type
from .._core.handle import Handle
from .._core.lazy_list import LazyList
from .._core.lookup import find_pipeline
from .._core.times import Since, earliest_time
from .filters import run_matches
from .flat_rows import RUN
from .inputs import Context, CreateJob, context_body, pipeline_body
from .run import Job, PipelineRun, continued_run, run_by_id, runs_of
from .status import is_open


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
        """Start a run of the pipeline.

        Args:
            context_data: Any values of your own, which become the run's `args`.
            continuation_id: Your own key, by which another script can find the run.
            started_at: When it began, for work that has happened already.

        Returns:
            The open run. Close it with `update_pipeline_run`.

        Example:
            run = pipeline.create_pipeline_run(context_data={"day": "2027-01-01"})
        """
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
                    if is_open(found) and (found.args or None) == (run.args or None):
                        return found
            raise
        return PipelineRun._from_model(reply.run, self._api)

    def get_latest_pipeline_run(self) -> PipelineRun:
        """Get the pipeline's newest run.

        Returns:
            The run.

        Raises:
            NotFoundError: The pipeline has no runs.
        """
        return PipelineRun._from_model((pipeline.get_latest_run.sync(self.id, client=self._api)).run, self._api)

    def get_runs(
        self, *, continuation_id: str | None = None, failed: bool = False, since: Since | None = None
    ) -> LazyList[PipelineRun]:
        """List the pipeline's runs.

        Args:
            continuation_id: List only the runs that were given this key.
            failed: List only the runs that failed or were stopped.
            since: List only the runs that started since then: a `date`, a `datetime`, a `timedelta` counted back from
                now, or text such as `"2027-01-01"` or `"7d"`.

        Returns:
            The runs, as a lazy list.

        Raises:
            InvalidInputError: `since` has none of those forms.

        Example:
            failures = pipeline.get_runs(failed=True, since="7d")
        """
        earliest = None if since is None else earliest_time(since)
        runs = runs_of(self._api, self.id, continuation_id)
        return LazyList((run for run in runs if run_matches(run, failed=failed, since=earliest)), RUN)

    def get_run(self, *, pipeline_run_id: Ref | None = None, continuation_id: str | None = None) -> PipelineRun:
        """Get one of the pipeline's runs.

        Args:
            pipeline_run_id: The run's id.
            continuation_id: The key that the run was given. Of several, you get the open one, else the newest.

        Returns:
            The run.

        Raises:
            InvalidInputError: Neither argument was given.
            NotFoundError: The pipeline has no such run.
        """
        if pipeline_run_id is None and continuation_id is not None:
            return continued_run(self._api, self.id, continuation_id)
        if pipeline_run_id is None:
            raise InvalidInputError("Give pipeline_run_id or continuation_id")
        return run_by_id(self._api, pipeline_run_id, self.id, continuation_id)

    def create_job(self, job: CreateJob) -> Job:
        """Add a job to one of the pipeline's runs.

        Args:
            job: The job, whose `pipeline_run_id` names the run.

        Returns:
            The job, with its `span` if it has one.

        Raises:
            InvalidInputError: The job names no run.
        """
        require_type("job", job, CreateJob)
        if job.pipeline_run_id is None:
            raise InvalidInputError("A job belongs to a run: set its pipeline_run_id, or call the run's create_job")
        return (self.get_run(pipeline_run_id=job.pipeline_run_id)).create_job(job)

    def replace_tags(
        self, tags: Iterable[str | models.PipelineTag] | None = None, *, tag_associations: Iterable[int] | None = None
    ) -> Pipeline:
        """Replace one of the pipeline's two lists of tags. All else stays as it is.

        Args:
            tags: The new plain tags.
            tag_associations: The ids of the new values from the tag service.

        Returns:
            The saved pipeline.

        Raises:
            InvalidInputError: Both lists were given, or neither.
        """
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
        """Delete the pipeline from the server."""
        pipeline.delete_pipeline.sync(self.id, client=self._api)


class Pipeline(PipelineHandle, models.Pipeline):
    """A pipeline with all its settings.

    Attributes:
        id: The server's id.
        uid: Your own lasting key for it.
        name: The name that is shown.
        meta: Its owner, team and code location.
        tags: Its plain tags.
    """

    __slots__ = ()

    def _saved(self, saved: Pipeline) -> Self:
        self._refresh(saved)
        return self


class PipelineSummary(PipelineHandle, models.PipelineListing):
    """A pipeline as the list gives it: with counts and its latest run, but without its settings."""

    __slots__ = ()

    @property
    def id(self) -> int:  # type: ignore[override]
        """The server's id."""
        return self.pipeline_summary.id

    @property
    def uid(self) -> str | None:
        """Your own key for the pipeline. None if a server older than 26.5 refuses to show the pipeline itself."""
        return self.pipeline_summary.uid

    @property
    def name(self) -> str:
        """The name that is shown."""
        return self.pipeline_summary.name

    @property
    def meta(self) -> models.PipelineMetadata | None:
        """The pipeline's owner, team and code location."""
        return self.pipeline_summary.meta


def save_pipeline(api: Client, wanted: models.CreatePipeline, existing: models.Pipeline | None) -> Pipeline:
    """Create a pipeline, or change only what `wanted` sets on the existing one."""
    if body := pipeline_body(wanted, existing):
        existing = (pipeline.upsert_pipeline.sync(client=api, body=body)).pipeline
    assert existing is not None
    return Pipeline._from_model(existing, api)
