# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `JoinStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .join_condition import JoinCondition
from .join_type import JoinType, read_join_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class JoinStep(Model):
    """Join with another frame, then rename columns, then keep some or all of them.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        other: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        join: One of inner, left, right, left_anti, left_semi, cross, self_join, outer, full, fullouter.
        conditions: `conditions` on the wire.
        select_all_columns: `select_all_columns` on the wire.
        select_columns: `select_columns` on the wire.
        rename_columns: Old name to new name. The guide leaves it out; the other source requires it, even if
            empty.
        transform: Always \"join_rename_select\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    other: str
    join: JoinType
    conditions: list[JoinCondition]
    select_all_columns: bool | None = None
    select_columns: list[str] | None = None
    rename_columns: dict[str, str] | None = None
    """Old name to new name. The guide leaves it out; the other source requires it, even if empty."""
    transform: str = "join_rename_select"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("JoinStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("JoinStep.output") if (value := rest.pop("output", None)) is None else value
        self.other = missing("JoinStep.other") if (value := rest.pop("other", None)) is None else value
        self.join = missing("JoinStep.join") if (value := rest.pop("join", None)) is None else read_join_type(value)
        self.conditions = (
            []
            if (value := rest.pop("conditions", None)) is None
            else [JoinCondition.from_dict(item, consume) for item in value]
        )
        self.select_all_columns = rest.pop("select_all_columns", None)
        self.select_columns = rest.pop("select_columns", None)
        self.rename_columns = rest.pop("rename_columns", None)
        self.transform = "join_rename_select" if (value := rest.pop("transform", None)) is None else value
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
            if self.select_all_columns is not None:
                wire["select_all_columns"] = self.select_all_columns
            if self.select_columns is not None:
                wire["select_columns"] = self.select_columns
            if self.rename_columns is not None:
                wire["rename_columns"] = self.rename_columns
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
        other.select_all_columns = self.select_all_columns
        other.select_columns = self.select_columns
        other.rename_columns = self.rename_columns
        other.transform = self.transform
        other.additional_properties = self.additional_properties
