# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `ChainUnionStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ChainUnionStep(Model):
    """Add the rows of several frames. Columns are taken to match by name.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        others: `others` on the wire.
        allow_missing_columns: `allow_missing_columns` on the wire.
        transform: Always \"chain_union\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    others: list[str]
    allow_missing_columns: bool | None = None
    transform: str = "chain_union"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("ChainUnionStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("ChainUnionStep.output") if (value := rest.pop("output", None)) is None else value
        self.others = [] if (value := rest.pop("others", None)) is None else value
        self.allow_missing_columns = rest.pop("allow_missing_columns", None)
        self.transform = "chain_union" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["input"] = self.input
        wire["output"] = self.output
        wire["others"] = self.others
        if self.allow_missing_columns is not None:
            wire["allow_missing_columns"] = self.allow_missing_columns
        wire["transform"] = self.transform
        return wire

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.others = self.others
        other.allow_missing_columns = self.allow_missing_columns
        other.transform = self.transform
        other.additional_properties = self.additional_properties
