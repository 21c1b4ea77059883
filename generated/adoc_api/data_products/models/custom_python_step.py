# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `CustomPythonStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CustomPythonStep(Model):
    """Run Python code over the input and other frames.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        others: `others` on the wire.
        code: `code` on the wire.
        transform: Always \"custom_python\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    others: list[str]
    code: str
    transform: str = "custom_python"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("CustomPythonStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("CustomPythonStep.output") if (value := rest.pop("output", None)) is None else value
        self.others = [] if (value := rest.pop("others", None)) is None else value
        self.code = missing("CustomPythonStep.code") if (value := rest.pop("code", None)) is None else value
        self.transform = "custom_python" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["input"] = self.input
        wire["output"] = self.output
        wire["others"] = self.others
        wire["code"] = self.code
        wire["transform"] = self.transform
        return wire

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.others = self.others
        other.code = self.code
        other.transform = self.transform
        other.additional_properties = self.additional_properties
