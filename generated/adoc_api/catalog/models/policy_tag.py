# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyTag` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyTag(Model):
    """The answer of `add_policy_tag`.

    Attributes:
        name: Its name.
        id: The id that the server gave it.
        tag_id: The tag's id.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    id: int | None = None
    tag_id: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("PolicyTag.name") if (value := rest.pop("name", None)) is None else value
        self.id = rest.pop("id", None)
        self.tag_id = rest.pop("tagId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["name"] = self.name
        if self.id is not None:
            wire["id"] = self.id
        if self.tag_id is not None:
            wire["tagId"] = self.tag_id
        return wire

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.id = self.id
        other.tag_id = self.tag_id
        other.additional_properties = self.additional_properties
