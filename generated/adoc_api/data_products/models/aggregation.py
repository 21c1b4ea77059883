# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Aggregation` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .aggregate_function import AggregateFunction, read_aggregate_function


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Aggregation(Model):
    """A part of `GroupByStep`, `PivotStep`.

    Attributes:
        agg_func: One of sum, sum_distinct, avg, min, max, count, count_distinct, collect_list, collect_set,
            first, last.
        col_name: A column's name, in letters, digits, _ and #.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    agg_func: AggregateFunction
    col_name: str
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.agg_func = (
            missing("Aggregation.agg_func")
            if (value := rest.pop("agg_func", None)) is None
            else read_aggregate_function(value)
        )
        self.col_name = missing("Aggregation.col_name") if (value := rest.pop("col_name", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["agg_func"] = str(self.agg_func)
            wire["col_name"] = self.col_name
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.agg_func = self.agg_func
        other.col_name = self.col_name
        other.additional_properties = self.additional_properties
