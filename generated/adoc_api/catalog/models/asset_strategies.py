# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .strategy_list import StrategyList


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetStrategies(Model):
    incremental: StrategyList
    selective: StrategyList
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.incremental = (
            missing("AssetStrategies.incremental")
            if (value := rest.pop("incremental", None)) is None
            else StrategyList.from_dict(value)
        )
        self.selective = (
            missing("AssetStrategies.selective")
            if (value := rest.pop("selective", None)) is None
            else StrategyList.from_dict(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["incremental"] = self.incremental.to_dict()
            wire["selective"] = self.selective.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
