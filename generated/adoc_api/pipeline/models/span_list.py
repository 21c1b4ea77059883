# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `SpanList` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .span import Span


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SpanList(Model):
    """The answer of `list_spans`.

    Attributes:
        spans: `spans` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    spans: list[Span]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.spans = (
            [] if (value := rest.pop("spans", None)) is None else [Span.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["spans"] = [item.to_dict() for item in self.spans]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.spans = self.spans
        other.additional_properties = self.additional_properties
