# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DayMonthYearBasedPartitionMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .frequency import Frequency, read_frequency


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DayMonthYearBasedPartitionMarkerConfig(Model):
    """Partitions named by a day, a month and a year column.

    Attributes:
        sub_type: Which kind it is, within its type.
        day_column_name: The partition column that holds the day.
        day_format: `dayFormat` on the wire.
        month_column_name: The partition column that holds the month.
        month_format: `monthFormat` on the wire.
        year_column_name: The partition column that holds the year.
        year_format: `yearFormat` on the wire.
        frequency: One of HOURLY, DAILY, WEEKLY, MONTHLY, QUARTERLY, YEARLY.
        offset: `offset` on the wire.
        time_zone_id: A time zone's name, such as UTC.
        from_date: The lower bound of the dates or times.
        to_date: The upper bound of the dates or times.
        base_asset_id: The id of the asset that the marker applies to.
        type: Which kind it is. Always \"day-month-year\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    sub_type: str
    day_column_name: str
    day_format: str
    month_column_name: str
    month_format: str
    year_column_name: str
    year_format: str
    frequency: Frequency
    offset: int
    time_zone_id: str
    from_date: str | None = None
    to_date: str | None = None
    base_asset_id: int | None = None
    type: str = "day-month-year"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.sub_type = (
            missing("DayMonthYearBasedPartitionMarkerConfig.subType")
            if (value := rest.pop("subType", None)) is None
            else value
        )
        self.day_column_name = (
            missing("DayMonthYearBasedPartitionMarkerConfig.dayColumnName")
            if (value := rest.pop("dayColumnName", None)) is None
            else value
        )
        self.day_format = (
            missing("DayMonthYearBasedPartitionMarkerConfig.dayFormat")
            if (value := rest.pop("dayFormat", None)) is None
            else value
        )
        self.month_column_name = (
            missing("DayMonthYearBasedPartitionMarkerConfig.monthColumnName")
            if (value := rest.pop("monthColumnName", None)) is None
            else value
        )
        self.month_format = (
            missing("DayMonthYearBasedPartitionMarkerConfig.monthFormat")
            if (value := rest.pop("monthFormat", None)) is None
            else value
        )
        self.year_column_name = (
            missing("DayMonthYearBasedPartitionMarkerConfig.yearColumnName")
            if (value := rest.pop("yearColumnName", None)) is None
            else value
        )
        self.year_format = (
            missing("DayMonthYearBasedPartitionMarkerConfig.yearFormat")
            if (value := rest.pop("yearFormat", None)) is None
            else value
        )
        self.frequency = (
            missing("DayMonthYearBasedPartitionMarkerConfig.frequency")
            if (value := rest.pop("frequency", None)) is None
            else read_frequency(value)
        )
        self.offset = (
            missing("DayMonthYearBasedPartitionMarkerConfig.offset")
            if (value := rest.pop("offset", None)) is None
            else value
        )
        self.time_zone_id = (
            missing("DayMonthYearBasedPartitionMarkerConfig.timeZoneId")
            if (value := rest.pop("timeZoneId", None)) is None
            else value
        )
        self.from_date = rest.pop("fromDate", None)
        self.to_date = rest.pop("toDate", None)
        self.base_asset_id = rest.pop("baseAssetId", None)
        self.type = "day-month-year" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["subType"] = self.sub_type
            wire["dayColumnName"] = self.day_column_name
            wire["dayFormat"] = self.day_format
            wire["monthColumnName"] = self.month_column_name
            wire["monthFormat"] = self.month_format
            wire["yearColumnName"] = self.year_column_name
            wire["yearFormat"] = self.year_format
            wire["frequency"] = str(self.frequency)
            wire["offset"] = self.offset
            wire["timeZoneId"] = self.time_zone_id
            if self.from_date is not None:
                wire["fromDate"] = self.from_date
            if self.to_date is not None:
                wire["toDate"] = self.to_date
            if self.base_asset_id is not None:
                wire["baseAssetId"] = self.base_asset_id
            wire["type"] = self.type
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.sub_type = self.sub_type
        other.day_column_name = self.day_column_name
        other.day_format = self.day_format
        other.month_column_name = self.month_column_name
        other.month_format = self.month_format
        other.year_column_name = self.year_column_name
        other.year_format = self.year_format
        other.frequency = self.frequency
        other.offset = self.offset
        other.time_zone_id = self.time_zone_id
        other.from_date = self.from_date
        other.to_date = self.to_date
        other.base_asset_id = self.base_asset_id
        other.type = self.type
        other.additional_properties = self.additional_properties
