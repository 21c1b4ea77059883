# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ErrorDetail(Model):
    message: str | None = None
    status: int | None = None
    details: Any = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.message = rest.pop("message", None)
        self.status = rest.pop("status", None)
        self.details = rest.pop("details", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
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
