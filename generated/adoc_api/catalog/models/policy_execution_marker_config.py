# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyExecutionMarkerConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .marker_config import MarkerConfig, read_marker_config


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyExecutionMarkerConfig(Model):
    """A marker for one of the policy's assets.

    Attributes:
        asset_id: The asset's id.
        marker_config: Says which rows are read.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    asset_id: int
    marker_config: MarkerConfig
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.asset_id = (
            missing("PolicyExecutionMarkerConfig.assetId") if (value := rest.pop("assetId", None)) is None else value
        )
        self.marker_config = (
            missing("PolicyExecutionMarkerConfig.markerConfig")
            if (value := rest.pop("markerConfig", None)) is None
            else read_marker_config(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["assetId"] = self.asset_id
            wire["markerConfig"] = self.marker_config.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.asset_id = self.asset_id
        other.marker_config = self.marker_config
        other.additional_properties = self.additional_properties
