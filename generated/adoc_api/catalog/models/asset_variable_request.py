# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetVariableRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetVariableRequest(Model):
    """The `AssetVariableRequest` schema.

    Attributes:
        key: The key.
        value: The value.
        asset_id: By default, the asset in the path.
        uid: The text that identifies it.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    key: str
    value: str
    asset_id: int | None = None
    """By default, the asset in the path."""
    uid: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.key = missing("AssetVariableRequest.key") if (value := rest.pop("key", None)) is None else value
        self.value = missing("AssetVariableRequest.value") if (value := rest.pop("value", None)) is None else value
        self.asset_id = rest.pop("assetId", None)
        self.uid = rest.pop("uid", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["key"] = self.key
        wire["value"] = self.value
        if self.asset_id is not None:
            wire["assetId"] = self.asset_id
        if self.uid is not None:
            wire["uid"] = self.uid
        return wire

    def _copy_to(self, other: Any) -> None:
        other.key = self.key
        other.value = self.value
        other.asset_id = self.asset_id
        other.uid = self.uid
        other.additional_properties = self.additional_properties
