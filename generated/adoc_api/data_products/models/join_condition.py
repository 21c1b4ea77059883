# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `JoinCondition` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .join_operator import JoinOperator, read_join_operator


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class JoinCondition(Model):
    """A part of `JoinStep`, `PlainJoinStep`.

    Attributes:
        left: A column's name, in letters, digits, _ and #.
        operator: One of eq, neq.
        right: A column's name, in letters, digits, _ and #.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    left: str
    operator: JoinOperator
    right: str
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.left = missing("JoinCondition.left") if (value := rest.pop("left", None)) is None else value
        self.operator = (
            missing("JoinCondition.operator")
            if (value := rest.pop("operator", None)) is None
            else read_join_operator(value)
        )
        self.right = missing("JoinCondition.right") if (value := rest.pop("right", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["left"] = self.left
            wire["operator"] = str(self.operator)
            wire["right"] = self.right
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.left = self.left
        other.operator = self.operator
        other.right = self.right
        other.additional_properties = self.additional_properties
