# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AnalysisJob` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time, write_time
from .job_status import JobStatus, read_job_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AnalysisJob(Model):
    """The data plane's job behind a profile.

    Attributes:
        execution_status: The last four are final. At EXECUTION_RESULT the job has run, but its result may not
            be stored yet. One of WAITING, SUBMITTED, QUEUED, IN_PROGRESS, POSTPROCESSING, ANOMALY_DETECTION,
            EXECUTION_RESULT, SUCCESSFUL, FAILED, ABORTED, SKIPPED.
        error_message: What went wrong.
        started_at: When it started.
        finished_at: When it finished.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    execution_status: JobStatus | None = None
    error_message: str | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.execution_status = None if (value := rest.pop("executionStatus", None)) is None else read_job_status(value)
        self.error_message = rest.pop("errorMessage", None)
        self.started_at = None if (value := rest.pop("startedAt", None)) is None else read_time(value)
        self.finished_at = None if (value := rest.pop("finishedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.execution_status is not None:
                wire["executionStatus"] = str(self.execution_status)
            if self.error_message is not None:
                wire["errorMessage"] = self.error_message
            if self.started_at is not None:
                wire["startedAt"] = write_time(self.started_at)
            if self.finished_at is not None:
                wire["finishedAt"] = write_time(self.finished_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.execution_status = self.execution_status
        other.error_message = self.error_message
        other.started_at = self.started_at
        other.finished_at = self.finished_at
        other.additional_properties = self.additional_properties
