# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `OffsetBasedMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class OffsetBasedMarkerConfig(Model):
    """New Kafka messages, by offset.

    Attributes:
        from_offsets: `fromOffsets` on the wire.
        base_asset_id: The id of the asset that the marker applies to.
        type: Which kind it is. Always \"offset\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    from_offsets: str | None = None
    base_asset_id: int | None = None
    type: str = "offset"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.from_offsets = rest.pop("fromOffsets", None)
        self.base_asset_id = rest.pop("baseAssetId", None)
        self.type = "offset" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.from_offsets is not None:
            wire["fromOffsets"] = self.from_offsets
        if self.base_asset_id is not None:
            wire["baseAssetId"] = self.base_asset_id
        wire["type"] = self.type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.from_offsets = self.from_offsets
        other.base_asset_id = self.base_asset_id
        other.type = self.type
        other.additional_properties = self.additional_properties
