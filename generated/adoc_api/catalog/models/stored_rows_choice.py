# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class StoredRowsChoice(Model):
    store_result: bool | None = None
    sample_only: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.store_result = rest.pop("storeResult", None)
        self.sample_only = rest.pop("sampleOnly", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        if self.store_result is not None:
            wire["storeResult"] = self.store_result
        if self.sample_only is not None:
            wire["sampleOnly"] = self.sample_only
        return wire
