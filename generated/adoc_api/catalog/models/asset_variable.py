# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetVariable` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetVariable(Model):
    """The value that a UDF's variable has on one asset.

    Attributes:
        id: The id that the server gave it.
        key: The key.
        value: The value.
        asset_id: The asset's id.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    key: str
    value: str
    asset_id: int | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("AssetVariable.id") if (value := rest.pop("id", None)) is None else value
        self.key = missing("AssetVariable.key") if (value := rest.pop("key", None)) is None else value
        self.value = missing("AssetVariable.value") if (value := rest.pop("value", None)) is None else value
        self.asset_id = rest.pop("assetId", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["id"] = self.id
            wire["key"] = self.key
            wire["value"] = self.value
            if self.asset_id is not None:
                wire["assetId"] = self.asset_id
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.key = self.key
        other.value = self.value
        other.asset_id = self.asset_id
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
