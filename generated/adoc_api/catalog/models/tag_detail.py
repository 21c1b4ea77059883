# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `TagDetail` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class TagDetail(Model):
    """A key and value of the tag service, as attached to something.

    Attributes:
        key_value_id: The id of the tag's key and value together.
        key_id: The id of the tag's key.
        key_name: The name of the tag's key.
        key_type: `keyType` on the wire.
        value_name: The tag's value.
        value_status: `valueStatus` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    key_value_id: int
    key_id: int | None = None
    key_name: str | None = None
    key_type: str | None = None
    value_name: str | None = None
    value_status: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.key_value_id = (
            missing("TagDetail.keyValueId") if (value := rest.pop("keyValueId", None)) is None else value
        )
        self.key_id = rest.pop("keyId", None)
        self.key_name = rest.pop("keyName", None)
        self.key_type = rest.pop("keyType", None)
        self.value_name = rest.pop("valueName", None)
        self.value_status = rest.pop("valueStatus", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["keyValueId"] = self.key_value_id
        if self.key_id is not None:
            wire["keyId"] = self.key_id
        if self.key_name is not None:
            wire["keyName"] = self.key_name
        if self.key_type is not None:
            wire["keyType"] = self.key_type
        if self.value_name is not None:
            wire["valueName"] = self.value_name
        if self.value_status is not None:
            wire["valueStatus"] = self.value_status
        return wire

    def _copy_to(self, other: Any) -> None:
        other.key_value_id = self.key_value_id
        other.key_id = self.key_id
        other.key_name = self.key_name
        other.key_type = self.key_type
        other.value_name = self.value_name
        other.value_status = self.value_status
        other.additional_properties = self.additional_properties
