# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CreateConnection` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .config_property import ConfigProperty


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateConnection(Model):
    """A part of `ConnectionRequest`.

    Attributes:
        name: Its name.
        connection_type_id: The id of the connection's type.
        analytics_pipeline_id: The data plane that will use it.
        properties: `properties` on the wire.
        description: Free text about it.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    connection_type_id: int
    analytics_pipeline_id: int
    """The data plane that will use it."""
    properties: list[ConfigProperty]
    description: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("CreateConnection.name") if (value := rest.pop("name", None)) is None else value
        self.connection_type_id = (
            missing("CreateConnection.connectionTypeId")
            if (value := rest.pop("connectionTypeId", None)) is None
            else value
        )
        self.analytics_pipeline_id = (
            missing("CreateConnection.analyticsPipelineId")
            if (value := rest.pop("analyticsPipelineId", None)) is None
            else value
        )
        self.properties = (
            []
            if (value := rest.pop("properties", None)) is None
            else [ConfigProperty.from_dict(item, consume) for item in value]
        )
        self.description = rest.pop("description", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["name"] = self.name
            wire["connectionTypeId"] = self.connection_type_id
            wire["analyticsPipelineId"] = self.analytics_pipeline_id
            wire["properties"] = [item.to_dict() for item in self.properties]
            if self.description is not None:
                wire["description"] = self.description
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.connection_type_id = self.connection_type_id
        other.analytics_pipeline_id = self.analytics_pipeline_id
        other.properties = self.properties
        other.description = self.description
        other.additional_properties = self.additional_properties
