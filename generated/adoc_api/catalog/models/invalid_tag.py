# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `InvalidTag` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class InvalidTag(Model):
    """A part of `AssociateTagsResponse`.

    Attributes:
        key_value_id: The id of the tag's key and value together.
        code: `code` on the wire.
        message: The message's text.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    key_value_id: int | None = None
    code: str | None = None
    message: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.key_value_id = rest.pop("keyValueId", None)
        self.code = rest.pop("code", None)
        self.message = rest.pop("message", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.key_value_id is not None:
            wire["keyValueId"] = self.key_value_id
        if self.code is not None:
            wire["code"] = self.code
        if self.message is not None:
            wire["message"] = self.message
        return wire

    def _copy_to(self, other: Any) -> None:
        other.key_value_id = self.key_value_id
        other.code = self.code
        other.message = self.message
        other.additional_properties = self.additional_properties
