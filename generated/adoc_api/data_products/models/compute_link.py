# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `ComputeLink` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import wrap


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ComputeLink(Model):
    """A part of `Product`.

    Attributes:
        identifier: Its id, or its name or uid.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    identifier: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        source = wrap(source, "identifier", holds_object=False)
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.identifier = rest.pop("identifier", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.identifier is not None:
            wire["identifier"] = self.identifier
        return wire

    def _copy_to(self, other: Any) -> None:
        other.identifier = self.identifier
        other.additional_properties = self.additional_properties
