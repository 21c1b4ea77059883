# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ThresholdBreach(Model):
    """What a freshness rule expected, and what it found."""

    expected: str | None = None
    actual: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.expected = rest.pop("expected", None)
        self.actual = rest.pop("actual", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        if self.expected is not None:
            wire["expected"] = self.expected
        if self.actual is not None:
            wire["actual"] = self.actual
        return wire

    def _copy_to(self, other: Any) -> None:
        other.expected = self.expected
        other.actual = self.actual
        other.additional_properties = self.additional_properties
