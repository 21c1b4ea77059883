# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The `TagValue` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .tag_status import TagStatus, read_tag_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class TagValue(Model):
    """A part of `Tag`, `TagValueList`.

    Attributes:
        key_value_id: What a tag association refers to.
        key_id: The id of the tag's key.
        value: The value.
        status: Its status. One of UNSPECIFIED_STATUS, ACTIVE, RETIRED, MERGED, DELETED.
        data_protection: `dataProtection` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    key_value_id: str
    """What a tag association refers to."""
    key_id: str | None = None
    value: str | None = None
    status: TagStatus | None = None
    data_protection: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.key_value_id = missing("TagValue.keyValueId") if (value := rest.pop("keyValueId", None)) is None else value
        self.key_id = rest.pop("keyId", None)
        self.value = rest.pop("value", None)
        self.status = None if (value := rest.pop("status", None)) is None else read_tag_status(value)
        self.data_protection = rest.pop("dataProtection", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["keyValueId"] = self.key_value_id
            if self.key_id is not None:
                wire["keyId"] = self.key_id
            if self.value is not None:
                wire["value"] = self.value
            if self.status is not None:
                wire["status"] = str(self.status)
            if self.data_protection is not None:
                wire["dataProtection"] = self.data_protection
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.key_value_id = self.key_value_id
        other.key_id = self.key_id
        other.value = self.value
        other.status = self.status
        other.data_protection = self.data_protection
        other.additional_properties = self.additional_properties
