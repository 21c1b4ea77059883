# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `PivotStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .aggregation import Aggregation
from .replacement import Replacement


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PivotStep(Model):
    """Turn the values of one column into columns.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        group_columns: `group_columns` on the wire.
        aggregations: Keyed by the name of the new column.
        pivot_column: A column's name, in letters, digits, _ and #.
        pivot_values: `pivot_values` on the wire.
        pivot_values_changes: `pivot_values_changes` on the wire.
        pivot_values_lowercase: `pivot_values_lowercase` on the wire.
        transform: Always \"pivot\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    group_columns: list[str]
    aggregations: dict[str, Aggregation]
    """Keyed by the name of the new column."""
    pivot_column: str
    pivot_values: list[int | float | bool | str]
    pivot_values_changes: list[Replacement] | None = None
    pivot_values_lowercase: bool | None = None
    transform: str = "pivot"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("PivotStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("PivotStep.output") if (value := rest.pop("output", None)) is None else value
        self.group_columns = [] if (value := rest.pop("group_columns", None)) is None else value
        self.aggregations = (
            {}
            if (value := rest.pop("aggregations", None)) is None
            else {key: Aggregation.from_dict(item, consume) for key, item in value.items()}
        )
        self.pivot_column = (
            missing("PivotStep.pivot_column") if (value := rest.pop("pivot_column", None)) is None else value
        )
        self.pivot_values = [] if (value := rest.pop("pivot_values", None)) is None else value
        self.pivot_values_changes = (
            None
            if (value := rest.pop("pivot_values_changes", None)) is None
            else [Replacement.from_dict(item, consume) for item in value]
        )
        self.pivot_values_lowercase = rest.pop("pivot_values_lowercase", None)
        self.transform = "pivot" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input"] = self.input
            wire["output"] = self.output
            wire["group_columns"] = self.group_columns
            wire["aggregations"] = {key: item.to_dict() for key, item in self.aggregations.items()}
            wire["pivot_column"] = self.pivot_column
            wire["pivot_values"] = self.pivot_values
            if self.pivot_values_changes is not None:
                wire["pivot_values_changes"] = [item.to_dict() for item in self.pivot_values_changes]
            if self.pivot_values_lowercase is not None:
                wire["pivot_values_lowercase"] = self.pivot_values_lowercase
            wire["transform"] = self.transform
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.group_columns = self.group_columns
        other.aggregations = self.aggregations
        other.pivot_column = self.pivot_column
        other.pivot_values = self.pivot_values
        other.pivot_values_changes = self.pivot_values_changes
        other.pivot_values_lowercase = self.pivot_values_lowercase
        other.transform = self.transform
        other.additional_properties = self.additional_properties
