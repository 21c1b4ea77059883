# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `LookBackWindow` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class LookBackWindow(Model):
    """A part of `ThresholdBaseline`.

    Attributes:
        window: `window` on the wire.
        window_type: RUNS, DAYS, HOURS or MINUTES.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    window: int | None = None
    window_type: str | None = None
    """RUNS, DAYS, HOURS or MINUTES."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.window = rest.pop("window", None)
        self.window_type = rest.pop("windowType", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.window is not None:
            wire["window"] = self.window
        if self.window_type is not None:
            wire["windowType"] = self.window_type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.window = self.window
        other.window_type = self.window_type
        other.additional_properties = self.additional_properties
