# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Connection` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .analytics_pipeline import AnalyticsPipeline
from .connection_type import ConnectionType


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Connection(Model):
    """A part of `ConnectionResponse`.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        description: Free text about it.
        connection_type: `connectionType` on the wire.
        analytics_pipeline: A data plane, where profiles and policies are computed.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    name: str
    description: str | None = None
    connection_type: ConnectionType | None = None
    analytics_pipeline: AnalyticsPipeline | None = None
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
        self.id = missing("Connection.id") if (value := rest.pop("id", None)) is None else value
        self.name = missing("Connection.name") if (value := rest.pop("name", None)) is None else value
        self.description = rest.pop("description", None)
        self.connection_type = (
            None if (value := rest.pop("connectionType", None)) is None else ConnectionType.from_dict(value, consume)
        )
        self.analytics_pipeline = (
            None
            if (value := rest.pop("analyticsPipeline", None)) is None
            else AnalyticsPipeline.from_dict(value, consume)
        )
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
            if self.connection_type is not None:
                wire["connectionType"] = self.connection_type.to_dict()
            if self.analytics_pipeline is not None:
                wire["analyticsPipeline"] = self.analytics_pipeline.to_dict()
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
        other.connection_type = self.connection_type
        other.analytics_pipeline = self.analytics_pipeline
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
