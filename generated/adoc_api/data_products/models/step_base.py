# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class StepBase(Model):
    input: str
    output: str
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.input = missing("StepBase.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("StepBase.output") if (value := rest.pop("output", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        wire["input"] = self.input
        wire["output"] = self.output
        return wire

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.additional_properties = self.additional_properties
