# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DatePartitioningMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .date_partitioning_type import DatePartitioningType, read_date_partitioning_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DatePartitioningMarkerConfig(Model):
    """Daily or hourly partitions.

    Attributes:
        date_partitioning_type: One of DAY, HOUR.
        time_zone_id: A time zone's name, such as UTC.
        initial_offset: Where the first incremental run starts.
        from_date: The lower bound of the dates or times.
        to_date: The upper bound of the dates or times.
        type: Which kind it is. Always \"date_partitioned\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    date_partitioning_type: DatePartitioningType
    time_zone_id: str
    initial_offset: str | None = None
    from_date: str | None = None
    to_date: str | None = None
    type: str = "date_partitioned"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.date_partitioning_type = (
            missing("DatePartitioningMarkerConfig.datePartitioningType")
            if (value := rest.pop("datePartitioningType", None)) is None
            else read_date_partitioning_type(value)
        )
        self.time_zone_id = (
            missing("DatePartitioningMarkerConfig.timeZoneId")
            if (value := rest.pop("timeZoneId", None)) is None
            else value
        )
        self.initial_offset = rest.pop("initialOffset", None)
        self.from_date = rest.pop("fromDate", None)
        self.to_date = rest.pop("toDate", None)
        self.type = "date_partitioned" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["datePartitioningType"] = str(self.date_partitioning_type)
            wire["timeZoneId"] = self.time_zone_id
            if self.initial_offset is not None:
                wire["initialOffset"] = self.initial_offset
            if self.from_date is not None:
                wire["fromDate"] = self.from_date
            if self.to_date is not None:
                wire["toDate"] = self.to_date
            wire["type"] = self.type
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.date_partitioning_type = self.date_partitioning_type
        other.time_zone_id = self.time_zone_id
        other.initial_offset = self.initial_offset
        other.from_date = self.from_date
        other.to_date = self.to_date
        other.type = self.type
        other.additional_properties = self.additional_properties
