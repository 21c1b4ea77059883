# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineListing` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .pipeline_run_result import PipelineRunResult, read_pipeline_run_result
from .pipeline_source_type import PipelineSourceType, read_pipeline_source_type
from .pipeline_summary import PipelineSummary


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PipelineListing(Model):
    """A row of the pipeline list.

    Attributes:
        pipeline_summary: `pipelineSummary` on the wire.
        source_type: One of AIRFLOW, AZURE_DATA_FACTORY, TRINO, OTHERS, AUTOSYS, SPARK, DBT, FIVETRAN,
            SNAPLOGIC, HVR, AWS_STEP_FUNCTIONS.
        namespace: `namespace` on the wire.
        asset_nodes_count: `assetNodesCount` on the wire.
        functional_nodes_count: How many jobs it has.
        tags_count: `tagsCount` on the wire.
        total_runs_count: `totalRunsCount` on the wire.
        policy_counts: By verdict, and under TOTAL.
        latest_run_id: The id of the pipeline's latest run.
        latest_run_version_id: `latestRunVersionId` on the wire.
        latest_run_result: One of RUNNING, SUCCESS, FAILURE, CANCELLED.
        latest_run_started_at: When the pipeline's latest run started.
        latest_run_finished_at: When the pipeline's latest run finished.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    pipeline_summary: PipelineSummary
    source_type: PipelineSourceType | None = None
    namespace: str | None = None
    asset_nodes_count: int | None = None
    functional_nodes_count: int | None = None
    """How many jobs it has."""
    tags_count: int | None = None
    total_runs_count: int | None = None
    policy_counts: dict[str, int] | None = None
    """By verdict, and under TOTAL."""
    latest_run_id: int | None = None
    latest_run_version_id: int | None = None
    latest_run_result: PipelineRunResult | None = None
    latest_run_started_at: datetime | None = None
    latest_run_finished_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.pipeline_summary = (
            missing("PipelineListing.pipelineSummary")
            if (value := rest.pop("pipelineSummary", None)) is None
            else PipelineSummary.from_dict(value, consume)
        )
        self.source_type = None if (value := rest.pop("sourceType", None)) is None else read_pipeline_source_type(value)
        self.namespace = rest.pop("namespace", None)
        self.asset_nodes_count = rest.pop("assetNodesCount", None)
        self.functional_nodes_count = rest.pop("functionalNodesCount", None)
        self.tags_count = rest.pop("tagsCount", None)
        self.total_runs_count = rest.pop("totalRunsCount", None)
        self.policy_counts = rest.pop("policyCounts", None)
        self.latest_run_id = rest.pop("latestRunId", None)
        self.latest_run_version_id = rest.pop("latestRunVersionId", None)
        self.latest_run_result = (
            None if (value := rest.pop("latestRunResult", None)) is None else read_pipeline_run_result(value)
        )
        self.latest_run_started_at = (
            None if (value := rest.pop("latestRunStartedAt", None)) is None else read_time(value)
        )
        self.latest_run_finished_at = (
            None if (value := rest.pop("latestRunFinishedAt", None)) is None else read_time(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["pipelineSummary"] = self.pipeline_summary.to_dict()
            if self.source_type is not None:
                wire["sourceType"] = str(self.source_type)
            if self.namespace is not None:
                wire["namespace"] = self.namespace
            if self.asset_nodes_count is not None:
                wire["assetNodesCount"] = self.asset_nodes_count
            if self.functional_nodes_count is not None:
                wire["functionalNodesCount"] = self.functional_nodes_count
            if self.tags_count is not None:
                wire["tagsCount"] = self.tags_count
            if self.total_runs_count is not None:
                wire["totalRunsCount"] = self.total_runs_count
            if self.policy_counts is not None:
                wire["policyCounts"] = self.policy_counts
            if self.latest_run_id is not None:
                wire["latestRunId"] = self.latest_run_id
            if self.latest_run_version_id is not None:
                wire["latestRunVersionId"] = self.latest_run_version_id
            if self.latest_run_result is not None:
                wire["latestRunResult"] = str(self.latest_run_result)
            if self.latest_run_started_at is not None:
                wire["latestRunStartedAt"] = write_time(self.latest_run_started_at)
            if self.latest_run_finished_at is not None:
                wire["latestRunFinishedAt"] = write_time(self.latest_run_finished_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.pipeline_summary = self.pipeline_summary
        other.source_type = self.source_type
        other.namespace = self.namespace
        other.asset_nodes_count = self.asset_nodes_count
        other.functional_nodes_count = self.functional_nodes_count
        other.tags_count = self.tags_count
        other.total_runs_count = self.total_runs_count
        other.policy_counts = self.policy_counts
        other.latest_run_id = self.latest_run_id
        other.latest_run_version_id = self.latest_run_version_id
        other.latest_run_result = self.latest_run_result
        other.latest_run_started_at = self.latest_run_started_at
        other.latest_run_finished_at = self.latest_run_finished_at
        other.additional_properties = self.additional_properties
