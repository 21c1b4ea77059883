# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetTag` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetTag(Model):
    """The answer of `add_asset_tag`.

    Attributes:
        name: Its name.
        id: The id that the server gave it.
        tag_id: The tag's id.
        asset_id: The asset's id.
        auto_tagged: `autoTagged` on the wire.
        state: ACCEPTED, REJECTED or REMOVED. The asset carries only the first kind.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    id: int | None = None
    tag_id: int | None = None
    asset_id: int | None = None
    auto_tagged: bool | None = None
    state: str | None = None
    """ACCEPTED, REJECTED or REMOVED. The asset carries only the first kind."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("AssetTag.name") if (value := rest.pop("name", None)) is None else value
        self.id = rest.pop("id", None)
        self.tag_id = rest.pop("tagId", None)
        self.asset_id = rest.pop("assetId", None)
        self.auto_tagged = rest.pop("autoTagged", None)
        self.state = rest.pop("state", None)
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
        if self.asset_id is not None:
            wire["assetId"] = self.asset_id
        if self.auto_tagged is not None:
            wire["autoTagged"] = self.auto_tagged
        if self.state is not None:
            wire["state"] = self.state
        return wire

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.id = self.id
        other.tag_id = self.tag_id
        other.asset_id = self.asset_id
        other.auto_tagged = self.auto_tagged
        other.state = self.state
        other.additional_properties = self.additional_properties
