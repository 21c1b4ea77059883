# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `SortStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .sort_direction import SortDirection, read_sort_direction


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SortStep(Model):
    """Order the rows.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        sort_columns: Taken to apply in the order written.
        transform: Always \"sort\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    sort_columns: dict[str, SortDirection]
    """Taken to apply in the order written."""
    transform: str = "sort"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("SortStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("SortStep.output") if (value := rest.pop("output", None)) is None else value
        self.sort_columns = (
            {}
            if (value := rest.pop("sort_columns", None)) is None
            else {key: read_sort_direction(item) for key, item in value.items()}
        )
        self.transform = "sort" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input"] = self.input
            wire["output"] = self.output
            wire["sort_columns"] = {key: str(item) for key, item in self.sort_columns.items()}
            wire["transform"] = self.transform
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.sort_columns = self.sort_columns
        other.transform = self.transform
        other.additional_properties = self.additional_properties
