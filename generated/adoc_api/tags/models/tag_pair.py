# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The `TagPair` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .tag_key_type import TagKeyType, read_tag_key_type
from .tag_status import TagStatus, read_tag_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class TagPair(Model):
    """A key and one of its values.

    Attributes:
        key_id: The id of the tag's key.
        key_name: The name of the tag's key.
        key_type: One of UNSPECIFIED_TYPE, GOVERNED, USER.
        key_status: One of UNSPECIFIED_STATUS, ACTIVE, RETIRED, MERGED, DELETED.
        key_value_id: The id of the tag's key and value together.
        value: The value.
        value_status: One of UNSPECIFIED_STATUS, ACTIVE, RETIRED, MERGED, DELETED.
        data_protection: `dataProtection` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    key_id: str | None = None
    key_name: str | None = None
    key_type: TagKeyType | None = None
    key_status: TagStatus | None = None
    key_value_id: str | None = None
    value: str | None = None
    value_status: TagStatus | None = None
    data_protection: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.key_id = rest.pop("keyId", None)
        self.key_name = rest.pop("keyName", None)
        self.key_type = None if (value := rest.pop("keyType", None)) is None else read_tag_key_type(value)
        self.key_status = None if (value := rest.pop("keyStatus", None)) is None else read_tag_status(value)
        self.key_value_id = rest.pop("keyValueId", None)
        self.value = rest.pop("value", None)
        self.value_status = None if (value := rest.pop("valueStatus", None)) is None else read_tag_status(value)
        self.data_protection = rest.pop("dataProtection", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.key_id is not None:
                wire["keyId"] = self.key_id
            if self.key_name is not None:
                wire["keyName"] = self.key_name
            if self.key_type is not None:
                wire["keyType"] = str(self.key_type)
            if self.key_status is not None:
                wire["keyStatus"] = str(self.key_status)
            if self.key_value_id is not None:
                wire["keyValueId"] = self.key_value_id
            if self.value is not None:
                wire["value"] = self.value
            if self.value_status is not None:
                wire["valueStatus"] = str(self.value_status)
            if self.data_protection is not None:
                wire["dataProtection"] = self.data_protection
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.key_id = self.key_id
        other.key_name = self.key_name
        other.key_type = self.key_type
        other.key_status = self.key_status
        other.key_value_id = self.key_value_id
        other.value = self.value
        other.value_status = self.value_status
        other.data_protection = self.data_protection
        other.additional_properties = self.additional_properties
