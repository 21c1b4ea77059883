# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Datasource` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .source_type import SourceType


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Datasource(Model):
    """A part of `Asset`, `DatasourceList`, `DatasourceResponse` and others.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        description: Free text about it.
        source_type: A kind of datasource, such as SNOWFLAKE.
        is_virtual: `isVirtual` on the wire.
        is_secured: `isSecured` on the wire.
        status: Its status.
        connection_id: The connection's id.
        current_snapshot: `currentSnapshot` on the wire.
        schedule: `schedule` on the wire.
        time_zone: A time zone's name, such as UTC.
        assembly_properties: `assemblyProperties` on the wire.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    name: str
    description: str | None = None
    source_type: SourceType | None = None
    is_virtual: bool | None = None
    is_secured: bool | None = None
    status: str | None = None
    connection_id: int | None = None
    current_snapshot: str | None = None
    schedule: str | None = None
    time_zone: str | None = None
    assembly_properties: dict[str, Any] | None = None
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
        self.id = missing("Datasource.id") if (value := rest.pop("id", None)) is None else value
        self.name = missing("Datasource.name") if (value := rest.pop("name", None)) is None else value
        self.description = rest.pop("description", None)
        self.source_type = (
            None if (value := rest.pop("sourceType", None)) is None else SourceType.from_dict(value, consume)
        )
        self.is_virtual = rest.pop("isVirtual", None)
        self.is_secured = rest.pop("isSecured", None)
        self.status = rest.pop("status", None)
        self.connection_id = rest.pop("connectionId", None)
        self.current_snapshot = rest.pop("currentSnapshot", None)
        self.schedule = rest.pop("schedule", None)
        self.time_zone = rest.pop("timeZone", None)
        self.assembly_properties = rest.pop("assemblyProperties", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["id"] = self.id
            wire["name"] = self.name
            if self.description is not None:
                wire["description"] = self.description
            if self.source_type is not None:
                wire["sourceType"] = self.source_type.to_dict()
            if self.is_virtual is not None:
                wire["isVirtual"] = self.is_virtual
            if self.is_secured is not None:
                wire["isSecured"] = self.is_secured
            if self.status is not None:
                wire["status"] = self.status
            if self.connection_id is not None:
                wire["connectionId"] = self.connection_id
            if self.current_snapshot is not None:
                wire["currentSnapshot"] = self.current_snapshot
            if self.schedule is not None:
                wire["schedule"] = self.schedule
            if self.time_zone is not None:
                wire["timeZone"] = self.time_zone
            if self.assembly_properties is not None:
                wire["assemblyProperties"] = self.assembly_properties
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.description = self.description
        other.source_type = self.source_type
        other.is_virtual = self.is_virtual
        other.is_secured = self.is_secured
        other.status = self.status
        other.connection_id = self.connection_id
        other.current_snapshot = self.current_snapshot
        other.schedule = self.schedule
        other.time_zone = self.time_zone
        other.assembly_properties = self.assembly_properties
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
