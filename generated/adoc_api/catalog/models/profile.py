# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Profile` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .analysis_job import AnalysisJob
from .profiling_type import ProfilingType, read_profiling_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Profile(Model):
    """One run of the profiler.

    Attributes:
        id: The id that the server gave it.
        status: Free text, such as IN PROGRESS.
        asset_id: The asset's id.
        profiling_type: One of FULL, INCREMENTAL, SELECTIVE.
        marker_config: Says which rows are read.
        analysis_job: The data plane's job behind a profile.
        error: What went wrong.
        rows: `rows` on the wire.
        total_rows: `totalRows` on the wire.
        profiled_data: `profiledData` on the wire.
        is_profile_anomalous: `isProfileAnomalous` on the wire.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    status: str
    """Free text, such as IN PROGRESS."""
    asset_id: int | None = None
    profiling_type: ProfilingType | None = None
    marker_config: dict[str, Any] | None = None
    analysis_job: AnalysisJob | None = None
    error: str | None = None
    rows: int | None = None
    total_rows: int | None = None
    profiled_data: dict[str, Any] | None = None
    is_profile_anomalous: bool | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("Profile.id") if (value := rest.pop("id", None)) is None else value
        self.status = missing("Profile.status") if (value := rest.pop("status", None)) is None else value
        self.asset_id = rest.pop("assetId", None)
        self.profiling_type = None if (value := rest.pop("profilingType", None)) is None else read_profiling_type(value)
        self.marker_config = rest.pop("markerConfig", None)
        self.analysis_job = (
            None if (value := rest.pop("analysisJob", None)) is None else AnalysisJob.from_dict(value, consume)
        )
        self.error = rest.pop("error", None)
        self.rows = rest.pop("rows", None)
        self.total_rows = rest.pop("totalRows", None)
        self.profiled_data = rest.pop("profiledData", None)
        self.is_profile_anomalous = rest.pop("isProfileAnomalous", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["id"] = self.id
            wire["status"] = self.status
            if self.asset_id is not None:
                wire["assetId"] = self.asset_id
            if self.profiling_type is not None:
                wire["profilingType"] = str(self.profiling_type)
            if self.marker_config is not None:
                wire["markerConfig"] = self.marker_config
            if self.analysis_job is not None:
                wire["analysisJob"] = self.analysis_job.to_dict()
            if self.error is not None:
                wire["error"] = self.error
            if self.rows is not None:
                wire["rows"] = self.rows
            if self.total_rows is not None:
                wire["totalRows"] = self.total_rows
            if self.profiled_data is not None:
                wire["profiledData"] = self.profiled_data
            if self.is_profile_anomalous is not None:
                wire["isProfileAnomalous"] = self.is_profile_anomalous
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.status = self.status
        other.asset_id = self.asset_id
        other.profiling_type = self.profiling_type
        other.marker_config = self.marker_config
        other.analysis_job = self.analysis_job
        other.error = self.error
        other.rows = self.rows
        other.total_rows = self.total_rows
        other.profiled_data = self.profiled_data
        other.is_profile_anomalous = self.is_profile_anomalous
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
