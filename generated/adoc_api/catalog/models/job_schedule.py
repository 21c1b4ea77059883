# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `JobSchedule` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class JobSchedule(Model):
    """A part of `PolicyDefinition`.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        enabled: Whether it is switched on.
        cron_expression: When it runs, as a cron expression.
        time_zone: A time zone's name, such as UTC.
        schedule_type: `scheduleType` on the wire.
        backing_asset_id: The id of the policy's backing asset.
        marker: `marker` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    name: str | None = None
    enabled: bool | None = None
    cron_expression: str | None = None
    time_zone: str | None = None
    schedule_type: str | None = None
    backing_asset_id: int | None = None
    marker: dict[str, Any] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.name = rest.pop("name", None)
        self.enabled = rest.pop("enabled", None)
        self.cron_expression = rest.pop("cronExpression", None)
        self.time_zone = rest.pop("timeZone", None)
        self.schedule_type = rest.pop("scheduleType", None)
        self.backing_asset_id = rest.pop("backingAssetId", None)
        self.marker = rest.pop("marker", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.id is not None:
            wire["id"] = self.id
        if self.name is not None:
            wire["name"] = self.name
        if self.enabled is not None:
            wire["enabled"] = self.enabled
        if self.cron_expression is not None:
            wire["cronExpression"] = self.cron_expression
        if self.time_zone is not None:
            wire["timeZone"] = self.time_zone
        if self.schedule_type is not None:
            wire["scheduleType"] = self.schedule_type
        if self.backing_asset_id is not None:
            wire["backingAssetId"] = self.backing_asset_id
        if self.marker is not None:
            wire["marker"] = self.marker
        return wire

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.enabled = self.enabled
        other.cron_expression = self.cron_expression
        other.time_zone = self.time_zone
        other.schedule_type = self.schedule_type
        other.backing_asset_id = self.backing_asset_id
        other.marker = self.marker
        other.additional_properties = self.additional_properties
