# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `ResultSummary` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time
from .data_source import DataSource
from .evaluation_run_mode import EvaluationRunMode, read_evaluation_run_mode


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ResultSummary(Model):
    """What a list says of a result. It has no verdict.

    Attributes:
        result_id: The result's id.
        data_source: A table, in one of two forms.
        job_name: The name of the Glue job.
        job_run_id: The id of the Glue job's run.
        started_on: When it started.
        evaluation_run_mode: One of ON_DEMAND, EVALUATION_CONFIG.
        data_quality_evaluation_config: `DataQualityEvaluationConfig` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    result_id: str | None = None
    data_source: DataSource | None = None
    job_name: str | None = None
    job_run_id: str | None = None
    started_on: datetime | None = None
    evaluation_run_mode: EvaluationRunMode | None = None
    data_quality_evaluation_config: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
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
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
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
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.result_id = self.result_id
        other.data_source = self.data_source
        other.job_name = self.job_name
        other.job_run_id = self.job_run_id
        other.started_on = self.started_on
        other.evaluation_run_mode = self.evaluation_run_mode
        other.data_quality_evaluation_config = self.data_quality_evaluation_config
        other.additional_properties = self.additional_properties
