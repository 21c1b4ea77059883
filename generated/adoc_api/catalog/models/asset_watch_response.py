# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetWatchResponse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .asset_watch import AssetWatch


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetWatchResponse(Model):
    """The `AssetWatchResponse` schema.

    Attributes:
        data: The content.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    data: AssetWatch
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.data = (
            missing("AssetWatchResponse.data")
            if (value := rest.pop("data", None)) is None
            else AssetWatch.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["data"] = self.data.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.data = self.data
        other.additional_properties = self.additional_properties
