# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineMetric` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PipelineMetric(Model):
    """A part of `PipelineGraphResponse`.

    Attributes:
        name: Its name.
        type: Which kind it is.
        value: The value.
        unit: `unit` on the wire.
        change: `change` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str | None = None
    type: str | None = None
    value: float | None = None
    unit: str | None = None
    change: float | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = rest.pop("name", None)
        self.type = rest.pop("type", None)
        self.value = None if (value := rest.pop("value", None)) is None else float(value)
        self.unit = rest.pop("unit", None)
        self.change = None if (value := rest.pop("change", None)) is None else float(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.name is not None:
                wire["name"] = self.name
            if self.type is not None:
                wire["type"] = self.type
            if self.value is not None:
                wire["value"] = write_number(self.value)
            if self.unit is not None:
                wire["unit"] = self.unit
            if self.change is not None:
                wire["change"] = write_number(self.change)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.type = self.type
        other.value = self.value
        other.unit = self.unit
        other.change = self.change
        other.additional_properties = self.additional_properties
