# Written by `make generate` from the admin spec in openapi/. Do not edit.
"""The `ErrorDetail` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ErrorDetail(Model):
    """A part of `ErrorResponse`.

    Attributes:
        message: The message's text.
        status: Its status.
        details: More about it.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    message: str | None = None
    status: int | None = None
    details: Any = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.message = rest.pop("message", None)
        self.status = rest.pop("status", None)
        self.details = rest.pop("details", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.message is not None:
            wire["message"] = self.message
        if self.status is not None:
            wire["status"] = self.status
        if self.details is not None:
            wire["details"] = self.details
        return wire

    def _copy_to(self, other: Any) -> None:
        other.message = self.message
        other.status = self.status
        other.details = self.details
        other.additional_properties = self.additional_properties
