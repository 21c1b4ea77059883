# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ActionResult` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ActionResult(Model):
    """The answer to a cancellation or a connection check.

    Attributes:
        status: Free text. A connection check gives SUCCESS or FAILURE.
        message: The message's text.
        request_id: The id of the request.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    status: str
    """Free text. A connection check gives SUCCESS or FAILURE."""
    message: str | None = None
    request_id: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.status = missing("ActionResult.status") if (value := rest.pop("status", None)) is None else value
        self.message = rest.pop("message", None)
        self.request_id = rest.pop("requestId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["status"] = self.status
        if self.message is not None:
            wire["message"] = self.message
        if self.request_id is not None:
            wire["requestId"] = self.request_id
        return wire

    def _copy_to(self, other: Any) -> None:
        other.status = self.status
        other.message = self.message
        other.request_id = self.request_id
        other.additional_properties = self.additional_properties
