# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SourceType` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SourceType(Model):
    """A kind of datasource, such as SNOWFLAKE.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        connection_type_id: The id of the connection's type.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    name: str
    connection_type_id: int | None = attrs.field(kw_only=True, default=None)
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("SourceType.id") if (value := rest.pop("id", None)) is None else value
        self.name = missing("SourceType.name") if (value := rest.pop("name", None)) is None else value
        self.connection_type_id = rest.pop("connectionTypeId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["id"] = self.id
        wire["name"] = self.name
        if self.connection_type_id is not None:
            wire["connectionTypeId"] = self.connection_type_id
        return wire

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.connection_type_id = self.connection_type_id
        other.additional_properties = self.additional_properties
