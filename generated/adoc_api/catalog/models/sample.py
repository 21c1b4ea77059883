# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Sample` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .job_status import JobStatus, read_job_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Sample(Model):
    """The answer of `start_sample`, `get_sample`.

    Attributes:
        request_id: The id of the request.
        job_execution_status: The last four are final. At EXECUTION_RESULT the job has run, but its result may
            not be stored yet. One of WAITING, SUBMITTED, QUEUED, IN_PROGRESS, POSTPROCESSING,
            ANOMALY_DETECTION, EXECUTION_RESULT, SUCCESSFUL, FAILED, ABORTED, SKIPPED.
        sample_data: The rows. No vendor SDK says how they are laid out.
        error_msg: `errorMsg` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    request_id: str | None = None
    job_execution_status: JobStatus | None = None
    sample_data: dict[str, Any] | None = None
    """The rows. No vendor SDK says how they are laid out."""
    error_msg: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.request_id = rest.pop("requestId", None)
        self.job_execution_status = (
            None if (value := rest.pop("jobExecutionStatus", None)) is None else read_job_status(value)
        )
        self.sample_data = rest.pop("sampleData", None)
        self.error_msg = rest.pop("errorMsg", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.request_id is not None:
                wire["requestId"] = self.request_id
            if self.job_execution_status is not None:
                wire["jobExecutionStatus"] = str(self.job_execution_status)
            if self.sample_data is not None:
                wire["sampleData"] = self.sample_data
            if self.error_msg is not None:
                wire["errorMsg"] = self.error_msg
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.request_id = self.request_id
        other.job_execution_status = self.job_execution_status
        other.sample_data = self.sample_data
        other.error_msg = self.error_msg
        other.additional_properties = self.additional_properties
