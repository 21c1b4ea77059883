# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `NotificationSettings` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class NotificationSettings(Model):
    """Who is told of a policy's results, and when.

    Attributes:
        alerts_enabled: `alertsEnabled` on the wire.
        configured_notification_group_ids: `configuredNotificationGroupIds` on the wire.
        notify_on: ERROR, WARNING, SUCCESS or ALL.
        notify_on_success: `notifyOnSuccess` on the wire.
        notify_on_warning: `notifyOnWarning` on the wire.
        re_notify_factor: `reNotifyFactor` on the wire.
        re_notify_mode: INTERVAL or RULE_CHANGE.
        severity: LOW, MEDIUM, HIGH or CRITICAL.
        tags: Its tags.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    alerts_enabled: bool | None = None
    configured_notification_group_ids: list[int] | None = None
    notify_on: list[str] | None = None
    """ERROR, WARNING, SUCCESS or ALL."""
    notify_on_success: bool | None = None
    notify_on_warning: bool | None = None
    re_notify_factor: int | None = None
    re_notify_mode: str | None = None
    """INTERVAL or RULE_CHANGE."""
    severity: str | None = None
    """LOW, MEDIUM, HIGH or CRITICAL."""
    tags: list[str] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.alerts_enabled = rest.pop("alertsEnabled", None)
        self.configured_notification_group_ids = rest.pop("configuredNotificationGroupIds", None)
        self.notify_on = rest.pop("notifyOn", None)
        self.notify_on_success = rest.pop("notifyOnSuccess", None)
        self.notify_on_warning = rest.pop("notifyOnWarning", None)
        self.re_notify_factor = rest.pop("reNotifyFactor", None)
        self.re_notify_mode = rest.pop("reNotifyMode", None)
        self.severity = rest.pop("severity", None)
        self.tags = rest.pop("tags", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.alerts_enabled is not None:
            wire["alertsEnabled"] = self.alerts_enabled
        if self.configured_notification_group_ids is not None:
            wire["configuredNotificationGroupIds"] = self.configured_notification_group_ids
        if self.notify_on is not None:
            wire["notifyOn"] = self.notify_on
        if self.notify_on_success is not None:
            wire["notifyOnSuccess"] = self.notify_on_success
        if self.notify_on_warning is not None:
            wire["notifyOnWarning"] = self.notify_on_warning
        if self.re_notify_factor is not None:
            wire["reNotifyFactor"] = self.re_notify_factor
        if self.re_notify_mode is not None:
            wire["reNotifyMode"] = self.re_notify_mode
        if self.severity is not None:
            wire["severity"] = self.severity
        if self.tags is not None:
            wire["tags"] = self.tags
        return wire

    def _copy_to(self, other: Any) -> None:
        other.alerts_enabled = self.alerts_enabled
        other.configured_notification_group_ids = self.configured_notification_group_ids
        other.notify_on = self.notify_on
        other.notify_on_success = self.notify_on_success
        other.notify_on_warning = self.notify_on_warning
        other.re_notify_factor = self.re_notify_factor
        other.re_notify_mode = self.re_notify_mode
        other.severity = self.severity
        other.tags = self.tags
        other.additional_properties = self.additional_properties
