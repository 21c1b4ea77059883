# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyGroup` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyGroup(Model):
    """A part of `PolicyDefinition`.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        description: Free text about it.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    name: str | None = None
    description: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.name = rest.pop("name", None)
        self.description = rest.pop("description", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.id is not None:
            wire["id"] = self.id
        if self.name is not None:
            wire["name"] = self.name
        if self.description is not None:
            wire["description"] = self.description
        return wire

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.description = self.description
        other.additional_properties = self.additional_properties
