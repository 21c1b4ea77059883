# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ConnectionType` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ConnectionType(Model):
    """A part of `Connection`, `ConnectionTypeList`.

    Attributes:
        id: The id that the server gave it.
        type: Which kind it is.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    type: str
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("ConnectionType.id") if (value := rest.pop("id", None)) is None else value
        self.type = missing("ConnectionType.type") if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["id"] = self.id
        wire["type"] = self.type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.type = self.type
        other.additional_properties = self.additional_properties
