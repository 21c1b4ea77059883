# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The `CreateTagRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .tag_key_type import TagKeyType, read_tag_key_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateTagRequest(Model):
    """The request body of `create_tag`.

    Attributes:
        key: The key.
        values: The values.
        type: Which kind it is. One of UNSPECIFIED_TYPE, GOVERNED, USER.
        key_description: `keyDescription` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    key: str
    values: list[str] | None = None
    type: TagKeyType | None = None
    key_description: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.key = missing("CreateTagRequest.key") if (value := rest.pop("key", None)) is None else value
        self.values = rest.pop("values", None)
        self.type = None if (value := rest.pop("type", None)) is None else read_tag_key_type(value)
        self.key_description = rest.pop("keyDescription", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["key"] = self.key
            if self.values is not None:
                wire["values"] = self.values
            if self.type is not None:
                wire["type"] = str(self.type)
            if self.key_description is not None:
                wire["keyDescription"] = self.key_description
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.key = self.key
        other.values = self.values
        other.type = self.type
        other.key_description = self.key_description
        other.additional_properties = self.additional_properties
