# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The `TagKey` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .tag_key_type import TagKeyType, read_tag_key_type
from .tag_status import TagStatus, read_tag_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class TagKey(Model):
    """A part of `Tag`.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        type: Which kind it is. One of UNSPECIFIED_TYPE, GOVERNED, USER.
        description: Free text about it.
        status: Its status. One of UNSPECIFIED_STATUS, ACTIVE, RETIRED, MERGED, DELETED.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: str
    name: str
    type: TagKeyType | None = None
    description: str | None = None
    status: TagStatus | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("TagKey.id") if (value := rest.pop("id", None)) is None else value
        self.name = missing("TagKey.name") if (value := rest.pop("name", None)) is None else value
        self.type = None if (value := rest.pop("type", None)) is None else read_tag_key_type(value)
        self.description = rest.pop("description", None)
        self.status = None if (value := rest.pop("status", None)) is None else read_tag_status(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["id"] = self.id
            wire["name"] = self.name
            if self.type is not None:
                wire["type"] = str(self.type)
            if self.description is not None:
                wire["description"] = self.description
            if self.status is not None:
                wire["status"] = str(self.status)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.type = self.type
        other.description = self.description
        other.status = self.status
        other.additional_properties = self.additional_properties
