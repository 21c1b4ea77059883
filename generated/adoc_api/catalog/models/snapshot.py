# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Snapshot` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .associated_item_type import AssociatedItemType, read_associated_item_type
from .snapshot_status import SnapshotStatus, read_snapshot_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Snapshot(Model):
    """The answer of `get_current_snapshot`.

    Attributes:
        uuid: `uuid` on the wire.
        id: The id that the server gave it.
        associated_item_type: One of ASSEMBLY, PIPELINE.
        associated_item_id: `associatedItemId` on the wire.
        status: Its status. One of INITIALISED, FINALISING, FINALISED, DISMISSED.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    uuid: str
    id: int | None = None
    associated_item_type: AssociatedItemType | None = None
    associated_item_id: int | None = None
    status: SnapshotStatus | None = None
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
        self.uuid = missing("Snapshot.uuid") if (value := rest.pop("uuid", None)) is None else value
        self.id = rest.pop("id", None)
        self.associated_item_type = (
            None if (value := rest.pop("associatedItemType", None)) is None else read_associated_item_type(value)
        )
        self.associated_item_id = rest.pop("associatedItemId", None)
        self.status = None if (value := rest.pop("status", None)) is None else read_snapshot_status(value)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["uuid"] = self.uuid
            if self.id is not None:
                wire["id"] = self.id
            if self.associated_item_type is not None:
                wire["associatedItemType"] = str(self.associated_item_type)
            if self.associated_item_id is not None:
                wire["associatedItemId"] = self.associated_item_id
            if self.status is not None:
                wire["status"] = str(self.status)
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.uuid = self.uuid
        other.id = self.id
        other.associated_item_type = self.associated_item_type
        other.associated_item_id = self.associated_item_id
        other.status = self.status
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
