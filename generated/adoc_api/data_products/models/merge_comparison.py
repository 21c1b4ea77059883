# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `MergeComparison` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class MergeComparison(Model):
    """A part of `MergeRule`, `WriteConfig`.

    Attributes:
        left_type: `source_column` or `target_column`.
        left_side: `left_side` on the wire.
        right_type: As `left_type`, or `string`, `number`, `expression` or `predicate`.
        right_side: `right_side` on the wire.
        operator: One of =, <=>, <>, <, <=, > and >=.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    left_type: str
    """`source_column` or `target_column`."""
    left_side: str
    right_type: str
    """As `left_type`, or `string`, `number`, `expression` or `predicate`."""
    right_side: str
    operator: str | None = None
    """One of =, <=>, <>, <, <=, > and >=."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.left_type = (
            missing("MergeComparison.left_type") if (value := rest.pop("left_type", None)) is None else value
        )
        self.left_side = (
            missing("MergeComparison.left_side") if (value := rest.pop("left_side", None)) is None else value
        )
        self.right_type = (
            missing("MergeComparison.right_type") if (value := rest.pop("right_type", None)) is None else value
        )
        self.right_side = (
            missing("MergeComparison.right_side") if (value := rest.pop("right_side", None)) is None else value
        )
        self.operator = rest.pop("operator", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["left_type"] = self.left_type
        wire["left_side"] = self.left_side
        wire["right_type"] = self.right_type
        wire["right_side"] = self.right_side
        if self.operator is not None:
            wire["operator"] = self.operator
        return wire

    def _copy_to(self, other: Any) -> None:
        other.left_type = self.left_type
        other.left_side = self.left_side
        other.right_type = self.right_type
        other.right_side = self.right_side
        other.operator = self.operator
        other.additional_properties = self.additional_properties
