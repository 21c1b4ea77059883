# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `SpanRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .create_span import CreateSpan


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SpanRequest(Model):
    """The request body of `create_span`.

    Attributes:
        span: `span` on the wire.
        associated_job_uids: The jobs that the span times.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    span: CreateSpan
    associated_job_uids: list[str]
    """The jobs that the span times."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.span = (
            missing("SpanRequest.span")
            if (value := rest.pop("span", None)) is None
            else CreateSpan.from_dict(value, consume)
        )
        self.associated_job_uids = [] if (value := rest.pop("associatedJobUids", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["span"] = self.span.to_dict()
            wire["associatedJobUids"] = self.associated_job_uids
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.span = self.span
        other.associated_job_uids = self.associated_job_uids
        other.additional_properties = self.additional_properties
