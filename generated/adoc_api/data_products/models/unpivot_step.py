# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `UnpivotStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UnpivotStep(Model):
    """Turn columns into rows.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        unpivot_columns: `unpivot_columns` on the wire.
        name_column: A column's name, in letters, digits, _ and #.
        values_column: `values_column` on the wire.
        transform: Always \"unpivot\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    unpivot_columns: list[str]
    name_column: str
    values_column: str | None = None
    transform: str = "unpivot"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("UnpivotStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("UnpivotStep.output") if (value := rest.pop("output", None)) is None else value
        self.unpivot_columns = [] if (value := rest.pop("unpivot_columns", None)) is None else value
        self.name_column = (
            missing("UnpivotStep.name_column") if (value := rest.pop("name_column", None)) is None else value
        )
        self.values_column = rest.pop("values_column", None)
        self.transform = "unpivot" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["input"] = self.input
        wire["output"] = self.output
        wire["unpivot_columns"] = self.unpivot_columns
        wire["name_column"] = self.name_column
        if self.values_column is not None:
            wire["values_column"] = self.values_column
        wire["transform"] = self.transform
        return wire

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.unpivot_columns = self.unpivot_columns
        other.name_column = self.name_column
        other.values_column = self.values_column
        other.transform = self.transform
        other.additional_properties = self.additional_properties
