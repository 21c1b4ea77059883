# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `RulesetFilter` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time
from .target_table import TargetTable


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RulesetFilter(Model):
    """A part of `ListRulesetsRequest`.

    Attributes:
        name: Its name.
        description: Free text about it.
        target_table: The table that a ruleset belongs to.
        created_after: `CreatedAfter` on the wire.
        created_before: `CreatedBefore` on the wire.
        last_modified_after: `LastModifiedAfter` on the wire.
        last_modified_before: `LastModifiedBefore` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str | None = None
    description: str | None = None
    target_table: TargetTable | None = None
    created_after: datetime | None = None
    created_before: datetime | None = None
    last_modified_after: datetime | None = None
    last_modified_before: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = rest.pop("Name", None)
        self.description = rest.pop("Description", None)
        self.target_table = (
            None if (value := rest.pop("TargetTable", None)) is None else TargetTable.from_dict(value, consume)
        )
        self.created_after = None if (value := rest.pop("CreatedAfter", None)) is None else read_time(value)
        self.created_before = None if (value := rest.pop("CreatedBefore", None)) is None else read_time(value)
        self.last_modified_after = None if (value := rest.pop("LastModifiedAfter", None)) is None else read_time(value)
        self.last_modified_before = (
            None if (value := rest.pop("LastModifiedBefore", None)) is None else read_time(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.name is not None:
                wire["Name"] = self.name
            if self.description is not None:
                wire["Description"] = self.description
            if self.target_table is not None:
                wire["TargetTable"] = self.target_table.to_dict()
            if self.created_after is not None:
                wire["CreatedAfter"] = self.created_after.timestamp()
            if self.created_before is not None:
                wire["CreatedBefore"] = self.created_before.timestamp()
            if self.last_modified_after is not None:
                wire["LastModifiedAfter"] = self.last_modified_after.timestamp()
            if self.last_modified_before is not None:
                wire["LastModifiedBefore"] = self.last_modified_before.timestamp()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.description = self.description
        other.target_table = self.target_table
        other.created_after = self.created_after
        other.created_before = self.created_before
        other.last_modified_after = self.last_modified_after
        other.last_modified_before = self.last_modified_before
        other.additional_properties = self.additional_properties
