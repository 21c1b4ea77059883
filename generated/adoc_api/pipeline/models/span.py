# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `Span` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_number, write_time
from .span_status import SpanStatus, read_span_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Span(Model):
    """A timed step of a run.

    Attributes:
        id: The id that the server gave it.
        uid: The text that identifies it.
        pipeline_run_id: The id of the pipeline run.
        parent_span_id: A root span has none.
        status: Its status. One of INITIALIZED, STARTED, FINISHED, ERRORED, ABORTED, SKIPPED.
        started_at: When it started.
        finished_at: When it finished.
        total_time: `totalTime` on the wire.
        avg_execution_time: `avgExecutionTime` on the wire.
        retry_count: `retryCount` on the wire.
        success_events: The number of its events of type SUCCESS.
        warning_events: The number of its events of type WARNING.
        error_events: The number of its events of type ERROR.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    uid: str
    pipeline_run_id: int | None = None
    parent_span_id: int | None = None
    """A root span has none."""
    status: SpanStatus | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    total_time: int | None = None
    avg_execution_time: float | None = None
    retry_count: int | None = None
    success_events: int | None = None
    warning_events: int | None = None
    error_events: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("Span.id") if (value := rest.pop("id", None)) is None else value
        self.uid = missing("Span.uid") if (value := rest.pop("uid", None)) is None else value
        self.pipeline_run_id = rest.pop("pipelineRunId", None)
        self.parent_span_id = rest.pop("parentSpanId", None)
        self.status = None if (value := rest.pop("status", None)) is None else read_span_status(value)
        self.started_at = None if (value := rest.pop("startedAt", None)) is None else read_time(value)
        self.finished_at = None if (value := rest.pop("finishedAt", None)) is None else read_time(value)
        self.total_time = rest.pop("totalTime", None)
        self.avg_execution_time = None if (value := rest.pop("avgExecutionTime", None)) is None else float(value)
        self.retry_count = rest.pop("retryCount", None)
        self.success_events = rest.pop("successEvents", None)
        self.warning_events = rest.pop("warningEvents", None)
        self.error_events = rest.pop("errorEvents", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["id"] = self.id
            wire["uid"] = self.uid
            if self.pipeline_run_id is not None:
                wire["pipelineRunId"] = self.pipeline_run_id
            if self.parent_span_id is not None:
                wire["parentSpanId"] = self.parent_span_id
            if self.status is not None:
                wire["status"] = str(self.status)
            if self.started_at is not None:
                wire["startedAt"] = write_time(self.started_at)
            if self.finished_at is not None:
                wire["finishedAt"] = write_time(self.finished_at)
            if self.total_time is not None:
                wire["totalTime"] = self.total_time
            if self.avg_execution_time is not None:
                wire["avgExecutionTime"] = write_number(self.avg_execution_time)
            if self.retry_count is not None:
                wire["retryCount"] = self.retry_count
            if self.success_events is not None:
                wire["successEvents"] = self.success_events
            if self.warning_events is not None:
                wire["warningEvents"] = self.warning_events
            if self.error_events is not None:
                wire["errorEvents"] = self.error_events
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.uid = self.uid
        other.pipeline_run_id = self.pipeline_run_id
        other.parent_span_id = self.parent_span_id
        other.status = self.status
        other.started_at = self.started_at
        other.finished_at = self.finished_at
        other.total_time = self.total_time
        other.avg_execution_time = self.avg_execution_time
        other.retry_count = self.retry_count
        other.success_events = self.success_events
        other.warning_events = self.warning_events
        other.error_events = self.error_events
        other.additional_properties = self.additional_properties
