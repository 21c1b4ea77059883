# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetType` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetType(Model):
    """A kind of asset, such as TABLE.

    Attributes:
        name: Its name.
        id: The id that the server gave it.
        can_profile: `canProfile` on the wire.
        can_sample: `canSample` on the wire.
        can_monitor: `canMonitor` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    id: int | None = None
    can_profile: bool | None = None
    can_sample: bool | None = None
    can_monitor: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("AssetType.name") if (value := rest.pop("name", None)) is None else value
        self.id = rest.pop("id", None)
        self.can_profile = rest.pop("canProfile", None)
        self.can_sample = rest.pop("canSample", None)
        self.can_monitor = rest.pop("canMonitor", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["name"] = self.name
        if self.id is not None:
            wire["id"] = self.id
        if self.can_profile is not None:
            wire["canProfile"] = self.can_profile
        if self.can_sample is not None:
            wire["canSample"] = self.can_sample
        if self.can_monitor is not None:
            wire["canMonitor"] = self.can_monitor
        return wire

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.id = self.id
        other.can_profile = self.can_profile
        other.can_sample = self.can_sample
        other.can_monitor = self.can_monitor
        other.additional_properties = self.additional_properties
