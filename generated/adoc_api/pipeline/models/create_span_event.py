# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `CreateSpanEvent` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .span_event_type import SpanEventType, read_span_event_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateSpanEvent(Model):
    """A part of `SpanEventRequest`.

    Attributes:
        event_uid: SPAN.START, SPAN.END, SPAN.FAILED, SPAN.ABORTED, LOG, or a name of your own.
        span_id: The span's id.
        event_type: One of SUCCESS, WARNING, ERROR, SKIPPED.
        context_data: Any JSON of your own.
        log_data: The text of a LOG event.
        created_at: When it was created.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    event_uid: str
    """SPAN.START, SPAN.END, SPAN.FAILED, SPAN.ABORTED, LOG, or a name of your own."""
    span_id: int | None = None
    event_type: SpanEventType | None = None
    context_data: dict[str, Any] | None = None
    """Any JSON of your own."""
    log_data: str | None = None
    """The text of a LOG event."""
    created_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.event_uid = missing("CreateSpanEvent.eventUid") if (value := rest.pop("eventUid", None)) is None else value
        self.span_id = rest.pop("spanId", None)
        self.event_type = None if (value := rest.pop("eventType", None)) is None else read_span_event_type(value)
        self.context_data = rest.pop("contextData", None)
        self.log_data = rest.pop("logData", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["eventUid"] = self.event_uid
            if self.span_id is not None:
                wire["spanId"] = self.span_id
            if self.event_type is not None:
                wire["eventType"] = str(self.event_type)
            if self.context_data is not None:
                wire["contextData"] = self.context_data
            if self.log_data is not None:
                wire["logData"] = self.log_data
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.event_uid = self.event_uid
        other.span_id = self.span_id
        other.event_type = self.event_type
        other.context_data = self.context_data
        other.log_data = self.log_data
        other.created_at = self.created_at
        other.additional_properties = self.additional_properties
