# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PubSubLookbackMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .lookback_unit import LookbackUnit, read_lookback_unit


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PubSubLookbackMarkerConfig(Model):
    """The messages of the last minutes or hours.

    Attributes:
        lookback_unit: One of MINUTES, HOURS.
        lookback_value: `lookbackValue` on the wire.
        time_zone_id: A time zone's name, such as UTC.
        base_asset_id: The id of the asset that the marker applies to.
        type: Which kind it is. Always \"pubsub_lookback\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    lookback_unit: LookbackUnit
    lookback_value: int
    time_zone_id: str
    base_asset_id: int | None = None
    type: str = "pubsub_lookback"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.lookback_unit = (
            missing("PubSubLookbackMarkerConfig.lookbackUnit")
            if (value := rest.pop("lookbackUnit", None)) is None
            else read_lookback_unit(value)
        )
        self.lookback_value = (
            missing("PubSubLookbackMarkerConfig.lookbackValue")
            if (value := rest.pop("lookbackValue", None)) is None
            else value
        )
        self.time_zone_id = (
            missing("PubSubLookbackMarkerConfig.timeZoneId")
            if (value := rest.pop("timeZoneId", None)) is None
            else value
        )
        self.base_asset_id = rest.pop("baseAssetId", None)
        self.type = "pubsub_lookback" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["lookbackUnit"] = str(self.lookback_unit)
            wire["lookbackValue"] = self.lookback_value
            wire["timeZoneId"] = self.time_zone_id
            if self.base_asset_id is not None:
                wire["baseAssetId"] = self.base_asset_id
            wire["type"] = self.type
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.lookback_unit = self.lookback_unit
        other.lookback_value = self.lookback_value
        other.time_zone_id = self.time_zone_id
        other.base_asset_id = self.base_asset_id
        other.type = self.type
        other.additional_properties = self.additional_properties
