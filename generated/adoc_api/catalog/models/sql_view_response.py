# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SqlViewResponse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .sql_view import SqlView


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SqlViewResponse(Model):
    """The answer of `get_sql_view`.

    Attributes:
        custom_asset: `customAsset` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    custom_asset: SqlView
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.custom_asset = (
            missing("SqlViewResponse.customAsset")
            if (value := rest.pop("customAsset", None)) is None
            else SqlView.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["customAsset"] = self.custom_asset.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.custom_asset = self.custom_asset
        other.additional_properties = self.additional_properties
