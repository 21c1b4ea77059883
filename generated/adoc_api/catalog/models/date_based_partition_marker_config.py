# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DateBasedPartitionMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .frequency import Frequency, read_frequency


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DateBasedPartitionMarkerConfig(Model):
    """Partitions named by one date column.

    Attributes:
        sub_type: Which kind it is, within its type.
        partition_column_name: `partitionColumnName` on the wire.
        format: `format` on the wire.
        frequency: One of HOURLY, DAILY, WEEKLY, MONTHLY, QUARTERLY, YEARLY.
        offset: `offset` on the wire.
        time_zone_id: A time zone's name, such as UTC.
        prefix: `prefix` on the wire.
        suffix: `suffix` on the wire.
        base_asset_id: The id of the asset that the marker applies to.
        type: Which kind it is. Always \"default\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    sub_type: str
    partition_column_name: str
    format: str
    frequency: Frequency
    offset: int
    time_zone_id: str
    prefix: str | None = None
    suffix: str | None = None
    base_asset_id: int | None = None
    type: str = "default"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.sub_type = (
            missing("DateBasedPartitionMarkerConfig.subType") if (value := rest.pop("subType", None)) is None else value
        )
        self.partition_column_name = (
            missing("DateBasedPartitionMarkerConfig.partitionColumnName")
            if (value := rest.pop("partitionColumnName", None)) is None
            else value
        )
        self.format = (
            missing("DateBasedPartitionMarkerConfig.format") if (value := rest.pop("format", None)) is None else value
        )
        self.frequency = (
            missing("DateBasedPartitionMarkerConfig.frequency")
            if (value := rest.pop("frequency", None)) is None
            else read_frequency(value)
        )
        self.offset = (
            missing("DateBasedPartitionMarkerConfig.offset") if (value := rest.pop("offset", None)) is None else value
        )
        self.time_zone_id = (
            missing("DateBasedPartitionMarkerConfig.timeZoneId")
            if (value := rest.pop("timeZoneId", None)) is None
            else value
        )
        self.prefix = rest.pop("prefix", None)
        self.suffix = rest.pop("suffix", None)
        self.base_asset_id = rest.pop("baseAssetId", None)
        self.type = "default" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["subType"] = self.sub_type
            wire["partitionColumnName"] = self.partition_column_name
            wire["format"] = self.format
            wire["frequency"] = str(self.frequency)
            wire["offset"] = self.offset
            wire["timeZoneId"] = self.time_zone_id
            if self.prefix is not None:
                wire["prefix"] = self.prefix
            if self.suffix is not None:
                wire["suffix"] = self.suffix
            if self.base_asset_id is not None:
                wire["baseAssetId"] = self.base_asset_id
            wire["type"] = self.type
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.sub_type = self.sub_type
        other.partition_column_name = self.partition_column_name
        other.format = self.format
        other.frequency = self.frequency
        other.offset = self.offset
        other.time_zone_id = self.time_zone_id
        other.prefix = self.prefix
        other.suffix = self.suffix
        other.base_asset_id = self.base_asset_id
        other.type = self.type
        other.additional_properties = self.additional_properties
