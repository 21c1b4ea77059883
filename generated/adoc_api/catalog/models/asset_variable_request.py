# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetVariableRequest(Model):
    key: str
    value: str
    asset_id: int | None = None
    """By default, the asset in the path."""
    uid: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.key = missing("AssetVariableRequest.key") if (value := rest.pop("key", None)) is None else value
        self.value = missing("AssetVariableRequest.value") if (value := rest.pop("value", None)) is None else value
        self.asset_id = rest.pop("assetId", None)
        self.uid = rest.pop("uid", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        wire["key"] = self.key
        wire["value"] = self.value
        if self.asset_id is not None:
            wire["assetId"] = self.asset_id
        if self.uid is not None:
            wire["uid"] = self.uid
        return wire
