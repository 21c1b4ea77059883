# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CreateProfile` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .marker_config import MarkerConfig, read_marker_config
from .profiling_type import ProfilingType, read_profiling_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateProfile(Model):
    """A part of `ProfileRequest`.

    Attributes:
        profiling_type: One of FULL, INCREMENTAL, SELECTIVE.
        marker_config: Needed for SELECTIVE.
        execution_mode: MANUAL or SCHEDULED.
        job_type: The vendor's SDKs send `profile`.
        selected_columns: `selectedColumns` on the wire.
        pipeline_run_id: The id of the pipeline run.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    profiling_type: ProfilingType
    marker_config: MarkerConfig | None = None
    """Needed for SELECTIVE."""
    execution_mode: str | None = None
    """MANUAL or SCHEDULED."""
    job_type: str | None = None
    """The vendor's SDKs send `profile`."""
    selected_columns: list[str] | None = None
    pipeline_run_id: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.profiling_type = (
            missing("CreateProfile.profilingType")
            if (value := rest.pop("profilingType", None)) is None
            else read_profiling_type(value)
        )
        self.marker_config = None if (value := rest.pop("markerConfig", None)) is None else read_marker_config(value)
        self.execution_mode = rest.pop("executionMode", None)
        self.job_type = rest.pop("jobType", None)
        self.selected_columns = rest.pop("selectedColumns", None)
        self.pipeline_run_id = rest.pop("pipelineRunId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["profilingType"] = str(self.profiling_type)
            if self.marker_config is not None:
                wire["markerConfig"] = self.marker_config.to_dict()
            if self.execution_mode is not None:
                wire["executionMode"] = self.execution_mode
            if self.job_type is not None:
                wire["jobType"] = self.job_type
            if self.selected_columns is not None:
                wire["selectedColumns"] = self.selected_columns
            if self.pipeline_run_id is not None:
                wire["pipelineRunId"] = self.pipeline_run_id
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.profiling_type = self.profiling_type
        other.marker_config = self.marker_config
        other.execution_mode = self.execution_mode
        other.job_type = self.job_type
        other.selected_columns = self.selected_columns
        other.pipeline_run_id = self.pipeline_run_id
        other.additional_properties = self.additional_properties
