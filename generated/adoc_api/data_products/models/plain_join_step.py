# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `PlainJoinStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .join_condition import JoinCondition
from .join_type import JoinType, read_join_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PlainJoinStep(Model):
    """Join with another frame. The columns are taken to keep their names.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        other: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        join: One of inner, left, right, left_anti, left_semi, cross, self_join, outer, full, fullouter.
        conditions: `conditions` on the wire.
        transform: Always \"join\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    other: str
    join: JoinType
    conditions: list[JoinCondition]
    transform: str = "join"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("PlainJoinStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("PlainJoinStep.output") if (value := rest.pop("output", None)) is None else value
        self.other = missing("PlainJoinStep.other") if (value := rest.pop("other", None)) is None else value
        self.join = (
            missing("PlainJoinStep.join") if (value := rest.pop("join", None)) is None else read_join_type(value)
        )
        self.conditions = (
            []
            if (value := rest.pop("conditions", None)) is None
            else [JoinCondition.from_dict(item, consume) for item in value]
        )
        self.transform = "join" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input"] = self.input
            wire["output"] = self.output
            wire["other"] = self.other
            wire["join"] = str(self.join)
            wire["conditions"] = [item.to_dict() for item in self.conditions]
            wire["transform"] = self.transform
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.other = self.other
        other.join = self.join
        other.conditions = self.conditions
        other.transform = self.transform
        other.additional_properties = self.additional_properties
