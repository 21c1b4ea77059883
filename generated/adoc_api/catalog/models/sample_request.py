# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SampleRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .transform_udf import TransformUdf


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SampleRequest(Model):
    """The request body of `start_sample`.

    Attributes:
        invalidate_cache: Read the rows again, rather than give those of an earlier sample.
        filter: `filter` on the wire.
        filter_asset_selections: `filterAssetSelections` on the wire.
        enable_sync_for_pushdown: `enableSyncForPushdown` on the wire.
        transform_ud_fs: `transformUDFs` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    invalidate_cache: bool | None = None
    """Read the rows again, rather than give those of an earlier sample."""
    filter: str | None = None
    filter_asset_selections: bool | None = None
    enable_sync_for_pushdown: bool | None = None
    transform_ud_fs: list[TransformUdf] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.invalidate_cache = rest.pop("invalidateCache", None)
        self.filter = rest.pop("filter", None)
        self.filter_asset_selections = rest.pop("filterAssetSelections", None)
        self.enable_sync_for_pushdown = rest.pop("enableSyncForPushdown", None)
        self.transform_ud_fs = (
            None
            if (value := rest.pop("transformUDFs", None)) is None
            else [TransformUdf.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.invalidate_cache is not None:
                wire["invalidateCache"] = self.invalidate_cache
            if self.filter is not None:
                wire["filter"] = self.filter
            if self.filter_asset_selections is not None:
                wire["filterAssetSelections"] = self.filter_asset_selections
            if self.enable_sync_for_pushdown is not None:
                wire["enableSyncForPushdown"] = self.enable_sync_for_pushdown
            if self.transform_ud_fs is not None:
                wire["transformUDFs"] = [item.to_dict() for item in self.transform_ud_fs]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.invalidate_cache = self.invalidate_cache
        other.filter = self.filter
        other.filter_asset_selections = self.filter_asset_selections
        other.enable_sync_for_pushdown = self.enable_sync_for_pushdown
        other.transform_ud_fs = self.transform_ud_fs
        other.additional_properties = self.additional_properties
