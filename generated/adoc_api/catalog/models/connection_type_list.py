# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ConnectionTypeList` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import rename
from .connection_type import ConnectionType


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ConnectionTypeList(Model):
    """The answer of `list_connection_types`.

    Attributes:
        data: The content.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    data: list[ConnectionType]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        source = rename(source, "data", ("connectionTypes",))
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.data = (
            []
            if (value := rest.pop("data", None)) is None
            else [ConnectionType.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["data"] = [item.to_dict() for item in self.data]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.data = self.data
        other.additional_properties = self.additional_properties
