# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .connection import Connection


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ConnectionResponse(Model):
    connection: Connection
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.connection = (
            missing("ConnectionResponse.connection")
            if (value := rest.pop("connection", None)) is None
            else Connection.from_dict(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["connection"] = self.connection.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.connection = self.connection
        other.additional_properties = self.additional_properties
