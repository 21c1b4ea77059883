# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `MergeRule` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .merge_action import MergeAction, read_merge_action
from .merge_comparison import MergeComparison


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class MergeRule(Model):
    """A part of `WriteConfig`.

    Attributes:
        conditions: `conditions` on the wire.
        action: One of INSERT, UPDATE SET, DELETE.
        expression: `expression` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    conditions: list[MergeComparison]
    action: MergeAction
    expression: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.conditions = (
            []
            if (value := rest.pop("conditions", None)) is None
            else [MergeComparison.from_dict(item, consume) for item in value]
        )
        self.action = (
            missing("MergeRule.action") if (value := rest.pop("action", None)) is None else read_merge_action(value)
        )
        self.expression = rest.pop("expression", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["conditions"] = [item.to_dict() for item in self.conditions]
            wire["action"] = str(self.action)
            if self.expression is not None:
                wire["expression"] = self.expression
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.conditions = self.conditions
        other.action = self.action
        other.expression = self.expression
        other.additional_properties = self.additional_properties
