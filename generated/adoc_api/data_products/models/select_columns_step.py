# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `SelectColumnsStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SelectColumnsStep(Model):
    """Keep the named columns, in this order.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        columns: `columns` on the wire.
        transform: Always \"select_columns\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    columns: list[str]
    transform: str = "select_columns"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("SelectColumnsStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("SelectColumnsStep.output") if (value := rest.pop("output", None)) is None else value
        self.columns = [] if (value := rest.pop("columns", None)) is None else value
        self.transform = "select_columns" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["input"] = self.input
        wire["output"] = self.output
        wire["columns"] = self.columns
        wire["transform"] = self.transform
        return wire

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.columns = self.columns
        other.transform = self.transform
        other.additional_properties = self.additional_properties
