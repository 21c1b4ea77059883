# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SqlViewUpdate` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .sql_view_column import SqlViewColumn
from .sql_view_query import SqlViewQuery


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SqlViewUpdate(Model):
    """A part of `SqlViewRequest`.

    Attributes:
        details: More about it.
        schema: `schema` on the wire.
        name: Leave it out to keep the name.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    details: SqlViewQuery
    schema: list[SqlViewColumn]
    name: str | None = None
    """Leave it out to keep the name."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.details = (
            missing("SqlViewUpdate.details")
            if (value := rest.pop("details", None)) is None
            else SqlViewQuery.from_dict(value, consume)
        )
        self.schema = (
            []
            if (value := rest.pop("schema", None)) is None
            else [SqlViewColumn.from_dict(item, consume) for item in value]
        )
        self.name = rest.pop("name", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["details"] = self.details.to_dict()
            wire["schema"] = [item.to_dict() for item in self.schema]
            if self.name is not None:
                wire["name"] = self.name
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.details = self.details
        other.schema = self.schema
        other.name = self.name
        other.additional_properties = self.additional_properties
