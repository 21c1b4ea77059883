# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineRun` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_number, write_time
from .pipeline_run_result import PipelineRunResult, read_pipeline_run_result
from .pipeline_run_status import PipelineRunStatus, read_pipeline_run_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PipelineRun(Model):
    """A part of `PipelineDetails`, `RunResponse`, `RunPage`.

    Attributes:
        id: The id that the server gave it.
        pipeline_id: The pipeline's id.
        status: Its status. One of STARTED, COMPLETED, FAILED, ABORTED.
        version_id: The version of the lineage graph.
        result: One of RUNNING, SUCCESS, FAILURE, CANCELLED.
        args: `args` on the wire.
        continuation_id: The caller's own name for a run, by which another process can find it.
        external_run_id: `externalRunId` on the wire.
        started_at: When it started.
        finished_at: When it finished.
        avg_execution_time: `avgExecutionTime` on the wire.
        success_events: The number of its events of type SUCCESS.
        warning_events: The number of its events of type WARNING.
        error_events: The number of its events of type ERROR.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    pipeline_id: int
    status: PipelineRunStatus
    version_id: int | None = None
    """The version of the lineage graph."""
    result: PipelineRunResult | None = None
    args: dict[str, Any] | None = None
    continuation_id: str | None = None
    external_run_id: str | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    avg_execution_time: float | None = None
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
        self.id = missing("PipelineRun.id") if (value := rest.pop("id", None)) is None else value
        self.pipeline_id = (
            missing("PipelineRun.pipelineId") if (value := rest.pop("pipelineId", None)) is None else value
        )
        self.status = (
            missing("PipelineRun.status")
            if (value := rest.pop("status", None)) is None
            else read_pipeline_run_status(value)
        )
        self.version_id = rest.pop("versionId", None)
        self.result = None if (value := rest.pop("result", None)) is None else read_pipeline_run_result(value)
        self.args = rest.pop("args", None)
        self.continuation_id = rest.pop("continuationId", None)
        self.external_run_id = rest.pop("externalRunId", None)
        self.started_at = None if (value := rest.pop("startedAt", None)) is None else read_time(value)
        self.finished_at = None if (value := rest.pop("finishedAt", None)) is None else read_time(value)
        self.avg_execution_time = None if (value := rest.pop("avgExecutionTime", None)) is None else float(value)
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
            wire["pipelineId"] = self.pipeline_id
            wire["status"] = str(self.status)
            if self.version_id is not None:
                wire["versionId"] = self.version_id
            if self.result is not None:
                wire["result"] = str(self.result)
            if self.args is not None:
                wire["args"] = self.args
            if self.continuation_id is not None:
                wire["continuationId"] = self.continuation_id
            if self.external_run_id is not None:
                wire["externalRunId"] = self.external_run_id
            if self.started_at is not None:
                wire["startedAt"] = write_time(self.started_at)
            if self.finished_at is not None:
                wire["finishedAt"] = write_time(self.finished_at)
            if self.avg_execution_time is not None:
                wire["avgExecutionTime"] = write_number(self.avg_execution_time)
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
        other.pipeline_id = self.pipeline_id
        other.status = self.status
        other.version_id = self.version_id
        other.result = self.result
        other.args = self.args
        other.continuation_id = self.continuation_id
        other.external_run_id = self.external_run_id
        other.started_at = self.started_at
        other.finished_at = self.finished_at
        other.avg_execution_time = self.avg_execution_time
        other.success_events = self.success_events
        other.warning_events = self.warning_events
        other.error_events = self.error_events
        other.additional_properties = self.additional_properties
