# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `DataQualityResult` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time, write_number
from .aggregated_metrics import AggregatedMetrics
from .analyzer_result import AnalyzerResult
from .data_source import DataSource
from .evaluation_run_mode import EvaluationRunMode, read_evaluation_run_mode
from .observation import Observation
from .rule_result import RuleResult


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataQualityResult(Model):
    """How one ruleset fared on one table.

    Attributes:
        rule_results: At most 2000 items.
        analyzer_results: At most 2000 items.
        observations: At most 50 items.
        result_id: The result's id.
        data_source: A table, in one of two forms.
        job_name: The name of the Glue job.
        job_run_id: The id of the Glue job's run.
        started_on: When it started.
        evaluation_run_mode: One of ON_DEMAND, EVALUATION_CONFIG.
        data_quality_evaluation_config: `DataQualityEvaluationConfig` on the wire.
        ruleset_name: The ruleset's name.
        score: The share of the rules that passed.
        completed_on: When it finished.
        ruleset_evaluation_run_id: `RulesetEvaluationRunId` on the wire.
        profile_id: The profile's id.
        evaluation_context: Tells apart the quality nodes of one Glue Studio job.
        aggregated_metrics: `AggregatedMetrics` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rule_results: list[RuleResult]
    analyzer_results: list[AnalyzerResult]
    observations: list[Observation]
    result_id: str | None = None
    data_source: DataSource | None = None
    job_name: str | None = None
    job_run_id: str | None = None
    started_on: datetime | None = None
    evaluation_run_mode: EvaluationRunMode | None = None
    data_quality_evaluation_config: str | None = None
    ruleset_name: str | None = None
    score: float | None = None
    """The share of the rules that passed."""
    completed_on: datetime | None = None
    ruleset_evaluation_run_id: str | None = None
    profile_id: str | None = None
    evaluation_context: str | None = None
    """Tells apart the quality nodes of one Glue Studio job."""
    aggregated_metrics: AggregatedMetrics | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rule_results = (
            []
            if (value := rest.pop("RuleResults", None)) is None
            else [RuleResult.from_dict(item, consume) for item in value]
        )
        self.analyzer_results = (
            []
            if (value := rest.pop("AnalyzerResults", None)) is None
            else [AnalyzerResult.from_dict(item, consume) for item in value]
        )
        self.observations = (
            []
            if (value := rest.pop("Observations", None)) is None
            else [Observation.from_dict(item, consume) for item in value]
        )
        self.result_id = rest.pop("ResultId", None)
        self.data_source = (
            None if (value := rest.pop("DataSource", None)) is None else DataSource.from_dict(value, consume)
        )
        self.job_name = rest.pop("JobName", None)
        self.job_run_id = rest.pop("JobRunId", None)
        self.started_on = None if (value := rest.pop("StartedOn", None)) is None else read_time(value)
        self.evaluation_run_mode = (
            None if (value := rest.pop("EvaluationRunMode", None)) is None else read_evaluation_run_mode(value)
        )
        self.data_quality_evaluation_config = rest.pop("DataQualityEvaluationConfig", None)
        self.ruleset_name = rest.pop("RulesetName", None)
        self.score = None if (value := rest.pop("Score", None)) is None else float(value)
        self.completed_on = None if (value := rest.pop("CompletedOn", None)) is None else read_time(value)
        self.ruleset_evaluation_run_id = rest.pop("RulesetEvaluationRunId", None)
        self.profile_id = rest.pop("ProfileId", None)
        self.evaluation_context = rest.pop("EvaluationContext", None)
        self.aggregated_metrics = (
            None
            if (value := rest.pop("AggregatedMetrics", None)) is None
            else AggregatedMetrics.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["RuleResults"] = [item.to_dict() for item in self.rule_results]
            wire["AnalyzerResults"] = [item.to_dict() for item in self.analyzer_results]
            wire["Observations"] = [item.to_dict() for item in self.observations]
            if self.result_id is not None:
                wire["ResultId"] = self.result_id
            if self.data_source is not None:
                wire["DataSource"] = self.data_source.to_dict()
            if self.job_name is not None:
                wire["JobName"] = self.job_name
            if self.job_run_id is not None:
                wire["JobRunId"] = self.job_run_id
            if self.started_on is not None:
                wire["StartedOn"] = self.started_on.timestamp()
            if self.evaluation_run_mode is not None:
                wire["EvaluationRunMode"] = str(self.evaluation_run_mode)
            if self.data_quality_evaluation_config is not None:
                wire["DataQualityEvaluationConfig"] = self.data_quality_evaluation_config
            if self.ruleset_name is not None:
                wire["RulesetName"] = self.ruleset_name
            if self.score is not None:
                wire["Score"] = write_number(self.score)
            if self.completed_on is not None:
                wire["CompletedOn"] = self.completed_on.timestamp()
            if self.ruleset_evaluation_run_id is not None:
                wire["RulesetEvaluationRunId"] = self.ruleset_evaluation_run_id
            if self.profile_id is not None:
                wire["ProfileId"] = self.profile_id
            if self.evaluation_context is not None:
                wire["EvaluationContext"] = self.evaluation_context
            if self.aggregated_metrics is not None:
                wire["AggregatedMetrics"] = self.aggregated_metrics.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.rule_results = self.rule_results
        other.analyzer_results = self.analyzer_results
        other.observations = self.observations
        other.result_id = self.result_id
        other.data_source = self.data_source
        other.job_name = self.job_name
        other.job_run_id = self.job_run_id
        other.started_on = self.started_on
        other.evaluation_run_mode = self.evaluation_run_mode
        other.data_quality_evaluation_config = self.data_quality_evaluation_config
        other.ruleset_name = self.ruleset_name
        other.score = self.score
        other.completed_on = self.completed_on
        other.ruleset_evaluation_run_id = self.ruleset_evaluation_run_id
        other.profile_id = self.profile_id
        other.evaluation_context = self.evaluation_context
        other.aggregated_metrics = self.aggregated_metrics
        other.additional_properties = self.additional_properties
