# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class OtherStep(Model):
    """Any other transform, such as `sort`, `union` or `run_sql`. Its own fields pass through untouched."""

    input: str
    output: str
    transform: str
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.input = missing("OtherStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("OtherStep.output") if (value := rest.pop("output", None)) is None else value
        self.transform = missing("OtherStep.transform") if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        wire["input"] = self.input
        wire["output"] = self.output
        wire["transform"] = self.transform
        return wire

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.transform = self.transform
        other.additional_properties = self.additional_properties
