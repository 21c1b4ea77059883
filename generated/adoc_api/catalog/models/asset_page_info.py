# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import rename


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetPageInfo(Model):
    """Where a page of assets lies in its list."""

    total: int | None = None
    """Rows in the whole list."""
    limit: int | None = None
    """Rows in a page."""
    offset: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        source = rename(source, "total", ("count",))
        rest = {**source}
        self = cls.__new__(cls)
        self.total = rest.pop("total", None)
        self.limit = rest.pop("limit", None)
        self.offset = rest.pop("offset", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        if self.total is not None:
            wire["total"] = self.total
        if self.limit is not None:
            wire["limit"] = self.limit
        if self.offset is not None:
            wire["offset"] = self.offset
        return wire
