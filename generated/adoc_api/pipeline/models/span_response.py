# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `SpanResponse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, wrap
from .span import Span


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SpanResponse(Model):
    """The answer of `create_span`, `get_span`.

    Attributes:
        span: A timed step of a run.
        associated_job_uids: The uids of the jobs that the span belongs to.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    span: Span
    associated_job_uids: list[str] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        source = wrap(source, "span", holds_object=True)
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.span = (
            missing("SpanResponse.span")
            if (value := rest.pop("span", None)) is None
            else Span.from_dict(value, consume)
        )
        self.associated_job_uids = rest.pop("associatedJobUids", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["span"] = self.span.to_dict()
            if self.associated_job_uids is not None:
                wire["associatedJobUids"] = self.associated_job_uids
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.span = self.span
        other.associated_job_uids = self.associated_job_uids
        other.additional_properties = self.additional_properties
