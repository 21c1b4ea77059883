# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .asset_watch import AssetWatch


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetWatchResponse(Model):
    data: AssetWatch
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.data = (
            missing("AssetWatchResponse.data")
            if (value := rest.pop("data", None)) is None
            else AssetWatch.from_dict(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["data"] = self.data.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
