# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetTagRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetTagRequest(Model):
    """The request body of `add_asset_tag`.

    Attributes:
        name: Its name.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`."""
        rest = {**source}
        self = cls.__new__(cls)
        self.name = missing("AssetTagRequest.name") if (value := rest.pop("name", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["name"] = self.name
        return wire

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.additional_properties = self.additional_properties
