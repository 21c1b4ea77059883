# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `MaskCharacters` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class MaskCharacters(Model):
    """A part of `MaskRule`.

    Attributes:
        upper_char: `upper_char` on the wire.
        lower_char: `lower_char` on the wire.
        digit_char: `digit_char` on the wire.
        other_char: `other_char` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    upper_char: str | None = None
    lower_char: str | None = None
    digit_char: str | None = None
    other_char: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.upper_char = rest.pop("upper_char", None)
        self.lower_char = rest.pop("lower_char", None)
        self.digit_char = rest.pop("digit_char", None)
        self.other_char = rest.pop("other_char", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.upper_char is not None:
            wire["upper_char"] = self.upper_char
        if self.lower_char is not None:
            wire["lower_char"] = self.lower_char
        if self.digit_char is not None:
            wire["digit_char"] = self.digit_char
        if self.other_char is not None:
            wire["other_char"] = self.other_char
        return wire

    def _copy_to(self, other: Any) -> None:
        other.upper_char = self.upper_char
        other.lower_char = self.lower_char
        other.digit_char = self.digit_char
        other.other_char = self.other_char
        other.additional_properties = self.additional_properties
