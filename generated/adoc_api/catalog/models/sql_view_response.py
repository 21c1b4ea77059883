# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .sql_view import SqlView


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SqlViewResponse(Model):
    custom_asset: SqlView
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.custom_asset = (
            missing("SqlViewResponse.customAsset")
            if (value := rest.pop("customAsset", None)) is None
            else SqlView.from_dict(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["customAsset"] = self.custom_asset.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
