# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ProfileAnomalyDetails` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .policy_segment import PolicySegment
from .profile_anomaly_rule import ProfileAnomalyRule


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ProfileAnomalyDetails(Model):
    """A part of `ProfileAnomalyPolicy`.

    Attributes:
        items: `items` on the wire.
        rule_id: The policy's id.
        asset_id: The asset's id.
        is_segmented: `isSegmented` on the wire.
        segments: `segments` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    items: list[ProfileAnomalyRule]
    rule_id: int | None = None
    """The policy's id."""
    asset_id: int | None = None
    is_segmented: bool | None = None
    segments: list[PolicySegment] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.items = (
            []
            if (value := rest.pop("items", None)) is None
            else [ProfileAnomalyRule.from_dict(item, consume) for item in value]
        )
        self.rule_id = rest.pop("ruleId", None)
        self.asset_id = rest.pop("assetId", None)
        self.is_segmented = rest.pop("isSegmented", None)
        self.segments = (
            None
            if (value := rest.pop("segments", None)) is None
            else [PolicySegment.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["items"] = [item.to_dict() for item in self.items]
            if self.rule_id is not None:
                wire["ruleId"] = self.rule_id
            if self.asset_id is not None:
                wire["assetId"] = self.asset_id
            if self.is_segmented is not None:
                wire["isSegmented"] = self.is_segmented
            if self.segments is not None:
                wire["segments"] = [item.to_dict() for item in self.segments]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.items = self.items
        other.rule_id = self.rule_id
        other.asset_id = self.asset_id
        other.is_segmented = self.is_segmented
        other.segments = self.segments
        other.additional_properties = self.additional_properties
