# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `DeduplicateWithKeepStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .row_to_keep import RowToKeep, read_row_to_keep


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DeduplicateWithKeepStep(Model):
    """For each key, keep the row that comes first or last by `order_column`.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        key_columns: `key_columns` on the wire.
        order_column: A column's name, in letters, digits, _ and #.
        keep: One of first, last.
        transform: Always \"deduplicate_with_keep\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    key_columns: list[str]
    order_column: str
    keep: RowToKeep
    transform: str = "deduplicate_with_keep"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("DeduplicateWithKeepStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = (
            missing("DeduplicateWithKeepStep.output") if (value := rest.pop("output", None)) is None else value
        )
        self.key_columns = [] if (value := rest.pop("key_columns", None)) is None else value
        self.order_column = (
            missing("DeduplicateWithKeepStep.order_column")
            if (value := rest.pop("order_column", None)) is None
            else value
        )
        self.keep = (
            missing("DeduplicateWithKeepStep.keep")
            if (value := rest.pop("keep", None)) is None
            else read_row_to_keep(value)
        )
        self.transform = "deduplicate_with_keep" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input"] = self.input
            wire["output"] = self.output
            wire["key_columns"] = self.key_columns
            wire["order_column"] = self.order_column
            wire["keep"] = str(self.keep)
            wire["transform"] = self.transform
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.key_columns = self.key_columns
        other.order_column = self.order_column
        other.keep = self.keep
        other.transform = self.transform
        other.additional_properties = self.additional_properties
