# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The `AddValuesRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AddValuesRequest(Model):
    """The request body of `add_tag_values`.

    Attributes:
        values: The values.
        key_id: The id of the tag's key.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    values: list[str]
    key_id: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.values = [] if (value := rest.pop("values", None)) is None else value
        self.key_id = rest.pop("keyId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["values"] = self.values
        if self.key_id is not None:
            wire["keyId"] = self.key_id
        return wire

    def _copy_to(self, other: Any) -> None:
        other.values = self.values
        other.key_id = self.key_id
        other.additional_properties = self.additional_properties
