# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Replacement` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Replacement(Model):
    """A part of `ReplaceChainStep`, `PivotStep`.

    Attributes:
        find: `find` on the wire.
        replace: `replace` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    find: str
    replace: str
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.find = missing("Replacement.find") if (value := rest.pop("find", None)) is None else value
        self.replace = missing("Replacement.replace") if (value := rest.pop("replace", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["find"] = self.find
        wire["replace"] = self.replace
        return wire

    def _copy_to(self, other: Any) -> None:
        other.find = self.find
        other.replace = self.replace
        other.additional_properties = self.additional_properties
