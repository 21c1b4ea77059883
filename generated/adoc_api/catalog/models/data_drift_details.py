# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .data_drift_rule import DataDriftRule
from .policy_segment import PolicySegment


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataDriftDetails(Model):
    items: list[DataDriftRule]
    rule_id: int | None = None
    """The policy's id."""
    backing_asset_id: int | None = None
    interval: str | None = None
    is_segmented: bool | None = None
    segments: list[PolicySegment] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.items = (
            [] if (value := rest.pop("items", None)) is None else [DataDriftRule.from_dict(item) for item in value]
        )
        self.rule_id = rest.pop("ruleId", None)
        self.backing_asset_id = rest.pop("backingAssetId", None)
        self.interval = rest.pop("interval", None)
        self.is_segmented = rest.pop("isSegmented", None)
        self.segments = (
            None if (value := rest.pop("segments", None)) is None else [PolicySegment.from_dict(item) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["items"] = [item.to_dict() for item in self.items]
            if self.rule_id is not None:
                wire["ruleId"] = self.rule_id
            if self.backing_asset_id is not None:
                wire["backingAssetId"] = self.backing_asset_id
            if self.interval is not None:
                wire["interval"] = self.interval
            if self.is_segmented is not None:
                wire["isSegmented"] = self.is_segmented
            if self.segments is not None:
                wire["segments"] = [item.to_dict() for item in self.segments]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
