# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DateTimeMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .frequency import Frequency, read_frequency


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DateTimeMarkerConfig(Model):
    """New rows, by a date or time column.

    Attributes:
        date_column_name: The column that holds the dates or times.
        format: The column's Java date pattern.
        time_zone_id: A time zone's name, such as UTC.
        offset: `offset` on the wire.
        round_end_date: `roundEndDate` on the wire.
        time_frequency: One of HOURLY, DAILY, WEEKLY, MONTHLY, QUARTERLY, YEARLY.
        initial_offset: Where the first incremental run starts.
        base_asset_id: The id of the asset that the marker applies to.
        type: Which kind it is. Always \"datetime\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    date_column_name: str
    format: str
    """The column's Java date pattern."""
    time_zone_id: str
    offset: int
    round_end_date: bool
    time_frequency: Frequency
    initial_offset: str | None = None
    base_asset_id: int | None = None
    type: str = "datetime"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.date_column_name = (
            missing("DateTimeMarkerConfig.dateColumnName")
            if (value := rest.pop("dateColumnName", None)) is None
            else value
        )
        self.format = missing("DateTimeMarkerConfig.format") if (value := rest.pop("format", None)) is None else value
        self.time_zone_id = (
            missing("DateTimeMarkerConfig.timeZoneId") if (value := rest.pop("timeZoneId", None)) is None else value
        )
        self.offset = missing("DateTimeMarkerConfig.offset") if (value := rest.pop("offset", None)) is None else value
        self.round_end_date = (
            missing("DateTimeMarkerConfig.roundEndDate") if (value := rest.pop("roundEndDate", None)) is None else value
        )
        self.time_frequency = (
            missing("DateTimeMarkerConfig.timeFrequency")
            if (value := rest.pop("timeFrequency", None)) is None
            else read_frequency(value)
        )
        self.initial_offset = rest.pop("initialOffset", None)
        self.base_asset_id = rest.pop("baseAssetId", None)
        self.type = "datetime" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["dateColumnName"] = self.date_column_name
            wire["format"] = self.format
            wire["timeZoneId"] = self.time_zone_id
            wire["offset"] = self.offset
            wire["roundEndDate"] = self.round_end_date
            wire["timeFrequency"] = str(self.time_frequency)
            if self.initial_offset is not None:
                wire["initialOffset"] = self.initial_offset
            if self.base_asset_id is not None:
                wire["baseAssetId"] = self.base_asset_id
            wire["type"] = self.type
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.date_column_name = self.date_column_name
        other.format = self.format
        other.time_zone_id = self.time_zone_id
        other.offset = self.offset
        other.round_end_date = self.round_end_date
        other.time_frequency = self.time_frequency
        other.initial_offset = self.initial_offset
        other.base_asset_id = self.base_asset_id
        other.type = self.type
        other.additional_properties = self.additional_properties
