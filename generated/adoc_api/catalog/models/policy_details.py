# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyDetails` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .column_mapping import ColumnMapping
from .policy_rule import PolicyRule


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyDetails(Model):
    """A part of `PolicyWithDetails`.

    Attributes:
        items: `items` on the wire.
        column_mappings: Reconciliation only.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    items: list[PolicyRule]
    column_mappings: list[ColumnMapping] | None = None
    """Reconciliation only."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.items = (
            []
            if (value := rest.pop("items", None)) is None
            else [PolicyRule.from_dict(item, consume) for item in value]
        )
        self.column_mappings = (
            None
            if (value := rest.pop("columnMappings", None)) is None
            else [ColumnMapping.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["items"] = [item.to_dict() for item in self.items]
            if self.column_mappings is not None:
                wire["columnMappings"] = [item.to_dict() for item in self.column_mappings]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.items = self.items
        other.column_mappings = self.column_mappings
        other.additional_properties = self.additional_properties
