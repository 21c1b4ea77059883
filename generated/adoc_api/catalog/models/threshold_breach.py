# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ThresholdBreach` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ThresholdBreach(Model):
    """What a freshness rule expected, and what it found.

    Attributes:
        expected: `expected` on the wire.
        actual: `actual` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    expected: str | None = None
    actual: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.expected = rest.pop("expected", None)
        self.actual = rest.pop("actual", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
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
