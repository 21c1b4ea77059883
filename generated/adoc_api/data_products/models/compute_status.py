# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `ComputeStatus` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time, write_time
from .job_status import JobStatus, read_job_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ComputeStatus(Model):
    """A job that runs once has `status`. One that runs on a schedule has `schedule_state` in its place.

    Attributes:
        run_type: `single` or `schedule`.
        status: The last three are taken to be final. UNSCHEDULED means that the job could not be started. One
            of SCHEDULED, STARTING_UP, RUNNING, COMPLETED, FAILED, UNSCHEDULED.
        attempts: `attempts` on the wire.
        submission_attempts: `submission_attempts` on the wire.
        start: `start` on the wire.
        finish: `finish` on the wire.
        error: What went wrong.
        schedule_state: `schedule_state` on the wire.
        last_run: `last_run` on the wire.
        next_run: `next_run` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    run_type: str | None = None
    """`single` or `schedule`."""
    status: JobStatus | None = None
    attempts: int | None = None
    submission_attempts: int | None = None
    start: datetime | None = None
    finish: datetime | None = None
    error: list[str] | None = None
    schedule_state: str | None = None
    last_run: str | None = None
    next_run: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.run_type = rest.pop("run_type", None)
        self.status = None if (value := rest.pop("status", None)) is None else read_job_status(value)
        self.attempts = rest.pop("attempts", None)
        self.submission_attempts = rest.pop("submission_attempts", None)
        self.start = None if (value := rest.pop("start", None)) is None else read_time(value)
        self.finish = None if (value := rest.pop("finish", None)) is None else read_time(value)
        self.error = rest.pop("error", None)
        self.schedule_state = rest.pop("schedule_state", None)
        self.last_run = rest.pop("last_run", None)
        self.next_run = rest.pop("next_run", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.run_type is not None:
                wire["run_type"] = self.run_type
            if self.status is not None:
                wire["status"] = str(self.status)
            if self.attempts is not None:
                wire["attempts"] = self.attempts
            if self.submission_attempts is not None:
                wire["submission_attempts"] = self.submission_attempts
            if self.start is not None:
                wire["start"] = write_time(self.start)
            if self.finish is not None:
                wire["finish"] = write_time(self.finish)
            if self.error is not None:
                wire["error"] = self.error
            if self.schedule_state is not None:
                wire["schedule_state"] = self.schedule_state
            if self.last_run is not None:
                wire["last_run"] = self.last_run
            if self.next_run is not None:
                wire["next_run"] = self.next_run
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.run_type = self.run_type
        other.status = self.status
        other.attempts = self.attempts
        other.submission_attempts = self.submission_attempts
        other.start = self.start
        other.finish = self.finish
        other.error = self.error
        other.schedule_state = self.schedule_state
        other.last_run = self.last_run
        other.next_run = self.next_run
        other.additional_properties = self.additional_properties
