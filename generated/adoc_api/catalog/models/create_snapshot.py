# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CreateSnapshot` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .associated_item_type import AssociatedItemType, read_associated_item_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateSnapshot(Model):
    """A part of `SnapshotRequest`.

    Attributes:
        uuid: Your own name for the version.
        associated_item_type: One of ASSEMBLY, PIPELINE.
        associated_item_id: `associatedItemId` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    uuid: str
    """Your own name for the version."""
    associated_item_type: AssociatedItemType
    associated_item_id: int
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.uuid = missing("CreateSnapshot.uuid") if (value := rest.pop("uuid", None)) is None else value
        self.associated_item_type = (
            missing("CreateSnapshot.associatedItemType")
            if (value := rest.pop("associatedItemType", None)) is None
            else read_associated_item_type(value)
        )
        self.associated_item_id = (
            missing("CreateSnapshot.associatedItemId")
            if (value := rest.pop("associatedItemId", None)) is None
            else value
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["uuid"] = self.uuid
            wire["associatedItemType"] = str(self.associated_item_type)
            wire["associatedItemId"] = self.associated_item_id
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.uuid = self.uuid
        other.associated_item_type = self.associated_item_type
        other.associated_item_id = self.associated_item_id
        other.additional_properties = self.additional_properties
