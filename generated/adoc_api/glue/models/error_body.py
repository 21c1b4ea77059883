# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `ErrorBody` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import rename


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ErrorBody(Model):
    """The `ErrorBody` schema.

    Attributes:
        field_type_: The code, perhaps after a `#` and before a `:`.
        message: The message's text.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    field_type_: str | None = None
    """The code, perhaps after a `#` and before a `:`."""
    message: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        source = rename(source, "Message", ("message",))
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.field_type_ = rest.pop("__type", None)
        self.message = rest.pop("Message", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.field_type_ is not None:
            wire["__type"] = self.field_type_
        if self.message is not None:
            wire["Message"] = self.message
        return wire

    def _copy_to(self, other: Any) -> None:
        other.field_type_ = self.field_type_
        other.message = self.message
        other.additional_properties = self.additional_properties
