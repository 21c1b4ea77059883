# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `SpanEventResponse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .span_event import SpanEvent


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SpanEventResponse(Model):
    """The answer of `create_span_event`.

    Attributes:
        event: `event` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    event: SpanEvent
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.event = (
            missing("SpanEventResponse.event")
            if (value := rest.pop("event", None)) is None
            else SpanEvent.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["event"] = self.event.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.event = self.event
        other.additional_properties = self.additional_properties
