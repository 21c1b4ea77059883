# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PubSubTimestampMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PubSubTimestampMarkerConfig(Model):
    """The messages in a range of time.

    Attributes:
        format: `format` on the wire.
        time_zone_id: A time zone's name, such as UTC.
        from_timestamp: The lower bound of the times.
        to_timestamp: The upper bound of the times.
        base_asset_id: The id of the asset that the marker applies to.
        type: Which kind it is. Always \"pubsub_timestamp\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    format: str
    time_zone_id: str
    from_timestamp: str | None = None
    to_timestamp: str | None = None
    base_asset_id: int | None = None
    type: str = "pubsub_timestamp"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.format = (
            missing("PubSubTimestampMarkerConfig.format") if (value := rest.pop("format", None)) is None else value
        )
        self.time_zone_id = (
            missing("PubSubTimestampMarkerConfig.timeZoneId")
            if (value := rest.pop("timeZoneId", None)) is None
            else value
        )
        self.from_timestamp = rest.pop("fromTimestamp", None)
        self.to_timestamp = rest.pop("toTimestamp", None)
        self.base_asset_id = rest.pop("baseAssetId", None)
        self.type = "pubsub_timestamp" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["format"] = self.format
        wire["timeZoneId"] = self.time_zone_id
        if self.from_timestamp is not None:
            wire["fromTimestamp"] = self.from_timestamp
        if self.to_timestamp is not None:
            wire["toTimestamp"] = self.to_timestamp
        if self.base_asset_id is not None:
            wire["baseAssetId"] = self.base_asset_id
        wire["type"] = self.type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.format = self.format
        other.time_zone_id = self.time_zone_id
        other.from_timestamp = self.from_timestamp
        other.to_timestamp = self.to_timestamp
        other.base_asset_id = self.base_asset_id
        other.type = self.type
        other.additional_properties = self.additional_properties
