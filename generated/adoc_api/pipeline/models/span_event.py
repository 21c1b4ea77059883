# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `SpanEvent` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .span_event_type import SpanEventType, read_span_event_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SpanEvent(Model):
    """A part of `SpanEventResponse`.

    Attributes:
        event_uid: The event's name, such as SPAN.START.
        span_id: The span's id.
        id: The id that the server gave it.
        span_uid: The span's uid.
        type: Which kind it is. One of SUCCESS, WARNING, ERROR, SKIPPED.
        context_data: Free-form data that is stored with it.
        created_at: When it was created.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    event_uid: str
    span_id: int
    id: int | None = None
    span_uid: str | None = None
    type: SpanEventType | None = None
    context_data: dict[str, Any] | None = None
    created_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.event_uid = missing("SpanEvent.eventUid") if (value := rest.pop("eventUid", None)) is None else value
        self.span_id = missing("SpanEvent.spanId") if (value := rest.pop("spanId", None)) is None else value
        self.id = rest.pop("id", None)
        self.span_uid = rest.pop("spanUid", None)
        self.type = None if (value := rest.pop("type", None)) is None else read_span_event_type(value)
        self.context_data = rest.pop("contextData", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["eventUid"] = self.event_uid
            wire["spanId"] = self.span_id
            if self.id is not None:
                wire["id"] = self.id
            if self.span_uid is not None:
                wire["spanUid"] = self.span_uid
            if self.type is not None:
                wire["type"] = str(self.type)
            if self.context_data is not None:
                wire["contextData"] = self.context_data
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.event_uid = self.event_uid
        other.span_id = self.span_id
        other.id = self.id
        other.span_uid = self.span_uid
        other.type = self.type
        other.context_data = self.context_data
        other.created_at = self.created_at
        other.additional_properties = self.additional_properties
