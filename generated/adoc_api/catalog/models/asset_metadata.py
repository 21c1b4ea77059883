# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetMetadata` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetMetadata(Model):
    """One fact about an asset.

    Attributes:
        data_type: `dataType` on the wire.
        key: The key.
        source: `source` on the wire.
        value: The value.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    data_type: str | None = None
    key: str | None = None
    source: str | None = None
    value: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.data_type = rest.pop("dataType", None)
        self.key = rest.pop("key", None)
        self.source = rest.pop("source", None)
        self.value = rest.pop("value", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.data_type is not None:
            wire["dataType"] = self.data_type
        if self.key is not None:
            wire["key"] = self.key
        if self.source is not None:
            wire["source"] = self.source
        if self.value is not None:
            wire["value"] = self.value
        return wire

    def _copy_to(self, other: Any) -> None:
        other.data_type = self.data_type
        other.key = self.key
        other.source = self.source
        other.value = self.value
        other.additional_properties = self.additional_properties
