# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CreateDataSource` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .config_property import ConfigProperty
from .source_type import SourceType


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateDataSource(Model):
    """What a caller sets on a datasource.

    Attributes:
        name: Its name.
        source_type: A kind of datasource, such as SNOWFLAKE.
        description: Free text about it.
        is_virtual: A virtual datasource has no connection; you create its assets yourself.
        connection_id: The connection's id.
        properties: `properties` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    source_type: SourceType
    description: str | None = None
    is_virtual: bool | None = None
    """A virtual datasource has no connection; you create its assets yourself."""
    connection_id: int | None = None
    properties: list[ConfigProperty] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("CreateDataSource.name") if (value := rest.pop("name", None)) is None else value
        self.source_type = (
            missing("CreateDataSource.sourceType")
            if (value := rest.pop("sourceType", None)) is None
            else SourceType.from_dict(value, consume)
        )
        self.description = rest.pop("description", None)
        self.is_virtual = rest.pop("isVirtual", None)
        self.connection_id = rest.pop("connectionId", None)
        self.properties = (
            None
            if (value := rest.pop("properties", None)) is None
            else [ConfigProperty.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["name"] = self.name
            wire["sourceType"] = self.source_type.to_dict()
            if self.description is not None:
                wire["description"] = self.description
            if self.is_virtual is not None:
                wire["isVirtual"] = self.is_virtual
            if self.connection_id is not None:
                wire["connectionId"] = self.connection_id
            if self.properties is not None:
                wire["properties"] = [item.to_dict() for item in self.properties]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.source_type = self.source_type
        other.description = self.description
        other.is_virtual = self.is_virtual
        other.connection_id = self.connection_id
        other.properties = self.properties
        other.additional_properties = self.additional_properties
