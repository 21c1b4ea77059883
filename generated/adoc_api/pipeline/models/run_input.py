# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `RunInput` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .pipeline_run_result import PipelineRunResult, read_pipeline_run_result
from .pipeline_run_status import PipelineRunStatus, read_pipeline_run_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RunInput(Model):
    """What a caller sets on a run.

    Attributes:
        pipeline_id: The pipeline's id.
        status: Its status. One of STARTED, COMPLETED, FAILED, ABORTED.
        result: One of RUNNING, SUCCESS, FAILURE, CANCELLED.
        version_id: `versionId` on the wire.
        args: Any JSON of your own.
        continuation_id: Your own key, by which a later script finds the run.
        started_at: When it started.
        finished_at: When it finished.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    pipeline_id: int
    status: PipelineRunStatus
    result: PipelineRunResult | None = None
    version_id: int | None = None
    args: dict[str, Any] | None = None
    """Any JSON of your own."""
    continuation_id: str | None = None
    """Your own key, by which a later script finds the run."""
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
        self.pipeline_id = missing("RunInput.pipelineId") if (value := rest.pop("pipelineId", None)) is None else value
        self.status = (
            missing("RunInput.status")
            if (value := rest.pop("status", None)) is None
            else read_pipeline_run_status(value)
        )
        self.result = None if (value := rest.pop("result", None)) is None else read_pipeline_run_result(value)
        self.version_id = rest.pop("versionId", None)
        self.args = rest.pop("args", None)
        self.continuation_id = rest.pop("continuationId", None)
        self.started_at = None if (value := rest.pop("startedAt", None)) is None else read_time(value)
        self.finished_at = None if (value := rest.pop("finishedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["pipelineId"] = self.pipeline_id
            wire["status"] = str(self.status)
            if self.result is not None:
                wire["result"] = str(self.result)
            if self.version_id is not None:
                wire["versionId"] = self.version_id
            if self.args is not None:
                wire["args"] = self.args
            if self.continuation_id is not None:
                wire["continuationId"] = self.continuation_id
            if self.started_at is not None:
                wire["startedAt"] = write_time(self.started_at)
            if self.finished_at is not None:
                wire["finishedAt"] = write_time(self.finished_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.pipeline_id = self.pipeline_id
        other.status = self.status
        other.result = self.result
        other.version_id = self.version_id
        other.args = self.args
        other.continuation_id = self.continuation_id
        other.started_at = self.started_at
        other.finished_at = self.finished_at
        other.additional_properties = self.additional_properties
