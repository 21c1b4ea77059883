# Written by `make generate` from adoc_highlevel/pipelines/verbs_async.py. Do not edit.
"""The client's verbs for pipelines. Each imports its handles when it is called, so that a new client starts quickly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from adoc_api import Client
from adoc_api.errors import InvalidInputError, NotFoundError

from .._core import lookup as lookup
from .._core.arguments import Ref, id_of, require_type
from .._core.lazy_list import LazyList

if TYPE_CHECKING:
    from adoc_api.pipeline.models import CreatePipeline

    from .pipeline import Pipeline, PipelineSummary
    from .run import PipelineRun
    from .span import Span


class PipelineVerbs:
    """The part of the client that creates and finds pipelines, runs and spans."""

    api: Client

    def create_pipeline(self, pipeline: CreatePipeline) -> Pipeline:
        """Create a pipeline. If its uid exists already, change only the settings that are given.

        Args:
            pipeline: The pipeline's uid, name and any other settings.

        Returns:
            The saved pipeline.

        Raises:
            InvalidInputError: The uid is not text, or the context is not a mapping.

        Example:
            pipeline = adoc.create_pipeline(CreatePipeline("orders_etl", "Orders ETL"))
        """
        from adoc_api.pipeline.models import CreatePipeline

        from .pipeline import save_pipeline

        require_type("pipeline", pipeline, CreatePipeline)
        require_type("A pipeline's uid", pipeline.uid, str)  # A number would find another pipeline, by its id.
        try:
            existing = lookup.find_pipeline(self.api, pipeline.uid)
        except NotFoundError:
            existing = None
        return save_pipeline(self.api, pipeline, existing)

    def get_pipeline(self, pipeline_identity: Ref) -> Pipeline:
        """Get a pipeline with all its settings.

        Args:
            pipeline_identity: Its uid, or its id as an int.

        Returns:
            The pipeline.

        Raises:
            NotFoundError: There is no such pipeline.

        Example:
            run = adoc.get_pipeline("orders_etl").get_latest_pipeline_run()
        """
        from .pipeline import Pipeline

        return Pipeline._from_model(lookup.find_pipeline(self.api, pipeline_identity), self.api)

    def get_pipelines(
        self,
        *,
        name: str | None = None,
        description: str | None = None,
        pipeline_source: str | None = None,
        instrumented_by: str | None = None,
        run_status: str | None = None,
        run_result: Sequence[str] | None = None,
        owner: Sequence[str] | None = None,
        team: Sequence[str] | None = None,
        data_source: Sequence[str] | None = None,
        namespaces: Sequence[str] | None = None,
        tag_key_ids: Sequence[int] | None = None,
        tag_key_value_ids: Sequence[int] | None = None,
        pipeline_ids: Sequence[int] | None = None,
        adf_ids: Sequence[int] | None = None,
        sort_by: str | None = None,
    ) -> LazyList[PipelineSummary]:
        """List the pipelines that match all the filters given. A filter that is a list matches any of its values.

        Args:
            name: Text in the pipeline's name.
            description: Text in its description.
            pipeline_source: Its source type, such as `"AIRFLOW"`.
            instrumented_by: What records it, in the server's own words.
            run_status: The status of its latest run.
            run_result: The result of its latest run.
            owner: Its owner.
            team: Its team.
            data_source: A datasource that it reads or writes.
            namespaces: Its namespace.
            tag_key_ids: The id of a tag key that it has.
            tag_key_value_ids: The id of a tag value that it has.
            pipeline_ids: Its id.
            adf_ids: The id of its Azure Data Factory.
            sort_by: A field and a direction, such as `"name:ASC"`.

        Returns:
            The pipelines, as a lazy list. Each has counts and its latest run in place of its settings.

        Example:
            rows = adoc.get_pipelines(team=["sales"], run_result=["FAILURE"])
        """
        from .filters import may_match
        from .flat_rows import PIPELINE
        from .pipeline import PipelineSummary

        rows = lookup.pipeline_rows(
            self.api,
            name=name,
            description=description,
            pipeline_source=pipeline_source,
            instrumented_by=instrumented_by,
            run_status=run_status,
            run_result=run_result,
            owner=owner,
            team=team,
            data_source=data_source,
            namespaces=namespaces,
            tag_key_ids=tag_key_ids,
            tag_key_value_ids=tag_key_value_ids,
            pipeline_ids=pipeline_ids,
            adf_ids=adf_ids,
            sort_by=sort_by,
        )
        is_filtered = any((name, pipeline_source, run_result, owner, team, namespaces, pipeline_ids))
        matching = (
            PipelineSummary._from_model(row, self.api)
            for row in rows
            if not is_filtered
            or may_match(
                row,
                name=name,
                pipeline_source=pipeline_source,
                run_result=run_result,
                owner=owner,
                team=team,
                namespaces=namespaces,
                pipeline_ids=pipeline_ids,
            )
        )
        return LazyList(matching, PIPELINE)

    def get_pipeline_run(
        self,
        pipeline_run_id: Ref | None = None,
        *,
        continuation_id: str | None = None,
        pipeline_id: Ref | None = None,
    ) -> PipelineRun:
        """Get a run by its id, or by its pipeline and continuation id.

        Args:
            pipeline_run_id: The run's id.
            continuation_id: The key that the run was given. Of several, you get the open one, else the newest.
            pipeline_id: The run's pipeline, by id or uid.

        Returns:
            The run.

        Raises:
            InvalidInputError: The arguments are not enough to name a run.
            NotFoundError: No run matches all of them.

        Example:
            run = adoc.get_pipeline_run(continuation_id="2027-01-02", pipeline_id="orders_etl")
        """
        from .run import continued_run, run_by_id

        pipeline = None if pipeline_id is None else lookup.find_id(self.api, "pipeline", pipeline_id)
        if pipeline_run_id is not None:
            return run_by_id(self.api, pipeline_run_id, pipeline, continuation_id)
        if continuation_id is None or pipeline is None:
            raise InvalidInputError("Give pipeline_run_id, or both continuation_id and pipeline_id")
        return continued_run(self.api, pipeline, continuation_id)

    def get_spans(self, run_id: Ref) -> LazyList[Span]:
        """List all the spans of a run.

        Args:
            run_id: The run, or its id.

        Returns:
            The spans, as a lazy list.
        """
        from .flat_rows import SPAN
        from .span import spans_of

        return LazyList(spans_of(self.api, id_of("run", run_id)), SPAN)
