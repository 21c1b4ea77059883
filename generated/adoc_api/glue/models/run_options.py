# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `RunOptions` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .composite_rule_method import CompositeRuleMethod, read_composite_rule_method
from .observation_mode import ObservationMode, read_observation_mode
from .observation_output import ObservationOutput
from .observation_scope import ObservationScope, read_observation_scope
from .profile_output import ProfileOutput
from .row_output import RowOutput
from .rule_output import RuleOutput


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RunOptions(Model):
    """A part of `RunSettings`.

    Attributes:
        cloud_watch_metrics_enabled: `CloudWatchMetricsEnabled` on the wire.
        results_s3_prefix: `ResultsS3Prefix` on the wire.
        composite_rule_evaluation_method: One of COLUMN, ROW.
        custom_log_group_prefix: `CustomLogGroupPrefix` on the wire.
        observation_scope: One of ALL, NONE.
        observation_mode: One of SCHEDULED, FIXED.
        row_level_results: `RowLevelResults` on the wire.
        profiling_results: `ProfilingResults` on the wire.
        data_quality_rule_results: `DataQualityRuleResults` on the wire.
        observation_results: `ObservationResults` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    cloud_watch_metrics_enabled: bool | None = None
    results_s3_prefix: str | None = None
    composite_rule_evaluation_method: CompositeRuleMethod | None = None
    custom_log_group_prefix: str | None = None
    observation_scope: ObservationScope | None = None
    observation_mode: ObservationMode | None = None
    row_level_results: RowOutput | None = None
    profiling_results: ProfileOutput | None = None
    data_quality_rule_results: RuleOutput | None = None
    observation_results: ObservationOutput | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.cloud_watch_metrics_enabled = rest.pop("CloudWatchMetricsEnabled", None)
        self.results_s3_prefix = rest.pop("ResultsS3Prefix", None)
        self.composite_rule_evaluation_method = (
            None
            if (value := rest.pop("CompositeRuleEvaluationMethod", None)) is None
            else read_composite_rule_method(value)
        )
        self.custom_log_group_prefix = rest.pop("CustomLogGroupPrefix", None)
        self.observation_scope = (
            None if (value := rest.pop("ObservationScope", None)) is None else read_observation_scope(value)
        )
        self.observation_mode = (
            None if (value := rest.pop("ObservationMode", None)) is None else read_observation_mode(value)
        )
        self.row_level_results = (
            None if (value := rest.pop("RowLevelResults", None)) is None else RowOutput.from_dict(value, consume)
        )
        self.profiling_results = (
            None if (value := rest.pop("ProfilingResults", None)) is None else ProfileOutput.from_dict(value, consume)
        )
        self.data_quality_rule_results = (
            None
            if (value := rest.pop("DataQualityRuleResults", None)) is None
            else RuleOutput.from_dict(value, consume)
        )
        self.observation_results = (
            None
            if (value := rest.pop("ObservationResults", None)) is None
            else ObservationOutput.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.cloud_watch_metrics_enabled is not None:
                wire["CloudWatchMetricsEnabled"] = self.cloud_watch_metrics_enabled
            if self.results_s3_prefix is not None:
                wire["ResultsS3Prefix"] = self.results_s3_prefix
            if self.composite_rule_evaluation_method is not None:
                wire["CompositeRuleEvaluationMethod"] = str(self.composite_rule_evaluation_method)
            if self.custom_log_group_prefix is not None:
                wire["CustomLogGroupPrefix"] = self.custom_log_group_prefix
            if self.observation_scope is not None:
                wire["ObservationScope"] = str(self.observation_scope)
            if self.observation_mode is not None:
                wire["ObservationMode"] = str(self.observation_mode)
            if self.row_level_results is not None:
                wire["RowLevelResults"] = self.row_level_results.to_dict()
            if self.profiling_results is not None:
                wire["ProfilingResults"] = self.profiling_results.to_dict()
            if self.data_quality_rule_results is not None:
                wire["DataQualityRuleResults"] = self.data_quality_rule_results.to_dict()
            if self.observation_results is not None:
                wire["ObservationResults"] = self.observation_results.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.cloud_watch_metrics_enabled = self.cloud_watch_metrics_enabled
        other.results_s3_prefix = self.results_s3_prefix
        other.composite_rule_evaluation_method = self.composite_rule_evaluation_method
        other.custom_log_group_prefix = self.custom_log_group_prefix
        other.observation_scope = self.observation_scope
        other.observation_mode = self.observation_mode
        other.row_level_results = self.row_level_results
        other.profiling_results = self.profiling_results
        other.data_quality_rule_results = self.data_quality_rule_results
        other.observation_results = self.observation_results
        other.additional_properties = self.additional_properties
