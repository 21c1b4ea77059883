# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `BoundsDateTimeMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class BoundsDateTimeMarkerConfig(Model):
    """The rows whose date or time lies in a range.

    Attributes:
        date_column_name: The column that holds the dates or times.
        format: The column's Java date pattern.
        time_zone_id: A time zone's name, such as UTC.
        from_date: The lower bound of the dates or times.
        to_date: The upper bound of the dates or times.
        base_asset_id: The id of the asset that the marker applies to.
        type: Which kind it is. Always \"boundDateTime\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    date_column_name: str = attrs.field(kw_only=True)
    format: str = attrs.field(kw_only=True)
    """The column's Java date pattern."""
    time_zone_id: str = attrs.field(kw_only=True)
    from_date: str | None = attrs.field(kw_only=True, default=None)
    to_date: str | None = attrs.field(kw_only=True, default=None)
    base_asset_id: int | None = attrs.field(kw_only=True, default=None)
    type: str = attrs.field(kw_only=True, default="boundDateTime")
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.date_column_name = (
            missing("BoundsDateTimeMarkerConfig.dateColumnName")
            if (value := rest.pop("dateColumnName", None)) is None
            else value
        )
        self.format = (
            missing("BoundsDateTimeMarkerConfig.format") if (value := rest.pop("format", None)) is None else value
        )
        self.time_zone_id = (
            missing("BoundsDateTimeMarkerConfig.timeZoneId")
            if (value := rest.pop("timeZoneId", None)) is None
            else value
        )
        self.from_date = rest.pop("fromDate", None)
        self.to_date = rest.pop("toDate", None)
        self.base_asset_id = rest.pop("baseAssetId", None)
        self.type = "boundDateTime" if (value := rest.pop("type", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["dateColumnName"] = self.date_column_name
        wire["format"] = self.format
        wire["timeZoneId"] = self.time_zone_id
        if self.from_date is not None:
            wire["fromDate"] = self.from_date
        if self.to_date is not None:
            wire["toDate"] = self.to_date
        if self.base_asset_id is not None:
            wire["baseAssetId"] = self.base_asset_id
        wire["type"] = self.type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.date_column_name = self.date_column_name
        other.format = self.format
        other.time_zone_id = self.time_zone_id
        other.from_date = self.from_date
        other.to_date = self.to_date
        other.base_asset_id = self.base_asset_id
        other.type = self.type
        other.additional_properties = self.additional_properties
