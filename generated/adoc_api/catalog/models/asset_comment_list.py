# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .asset_comment import AssetComment


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetCommentList(Model):
    comments: list[AssetComment]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.comments = (
            [] if (value := rest.pop("comments", None)) is None else [AssetComment.from_dict(item) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["comments"] = [item.to_dict() for item in self.comments]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
