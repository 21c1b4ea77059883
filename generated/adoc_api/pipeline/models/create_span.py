# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `CreateSpan` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .span_status import SpanStatus, read_span_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateSpan(Model):
    """A part of `SpanRequest`.

    Attributes:
        uid: The text that identifies it.
        pipeline_run_id: The id of the pipeline run.
        status: Its status. One of INITIALIZED, STARTED, FINISHED, ERRORED, ABORTED, SKIPPED.
        parent_span_id: The id of the span that holds this one.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    uid: str
    pipeline_run_id: int | None = None
    status: SpanStatus | None = None
    parent_span_id: int | None = None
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
        self.uid = missing("CreateSpan.uid") if (value := rest.pop("uid", None)) is None else value
        self.pipeline_run_id = rest.pop("pipelineRunId", None)
        self.status = None if (value := rest.pop("status", None)) is None else read_span_status(value)
        self.parent_span_id = rest.pop("parentSpanId", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["uid"] = self.uid
            if self.pipeline_run_id is not None:
                wire["pipelineRunId"] = self.pipeline_run_id
            if self.status is not None:
                wire["status"] = str(self.status)
            if self.parent_span_id is not None:
                wire["parentSpanId"] = self.parent_span_id
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.uid = self.uid
        other.pipeline_run_id = self.pipeline_run_id
        other.status = self.status
        other.parent_span_id = self.parent_span_id
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
