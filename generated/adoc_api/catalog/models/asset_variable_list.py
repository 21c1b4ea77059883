# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .asset_variable import AssetVariable


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetVariableList(Model):
    variables: list[AssetVariable]
    asset_id: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.variables = (
            [] if (value := rest.pop("variables", None)) is None else [AssetVariable.from_dict(item) for item in value]
        )
        self.asset_id = rest.pop("assetId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["variables"] = [item.to_dict() for item in self.variables]
            if self.asset_id is not None:
                wire["assetId"] = self.asset_id
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
