# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `MetricValues` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class MetricValues(Model):
    """What was measured, beside the forecast and its range.

    Attributes:
        actual_value: `ActualValue` on the wire.
        expected_value: `ExpectedValue` on the wire.
        lower_limit: `LowerLimit` on the wire.
        upper_limit: `UpperLimit` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    actual_value: float | None = None
    expected_value: float | None = None
    lower_limit: float | None = None
    upper_limit: float | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.actual_value = None if (value := rest.pop("ActualValue", None)) is None else float(value)
        self.expected_value = None if (value := rest.pop("ExpectedValue", None)) is None else float(value)
        self.lower_limit = None if (value := rest.pop("LowerLimit", None)) is None else float(value)
        self.upper_limit = None if (value := rest.pop("UpperLimit", None)) is None else float(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.actual_value is not None:
                wire["ActualValue"] = write_number(self.actual_value)
            if self.expected_value is not None:
                wire["ExpectedValue"] = write_number(self.expected_value)
            if self.lower_limit is not None:
                wire["LowerLimit"] = write_number(self.lower_limit)
            if self.upper_limit is not None:
                wire["UpperLimit"] = write_number(self.upper_limit)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.actual_value = self.actual_value
        other.expected_value = self.expected_value
        other.lower_limit = self.lower_limit
        other.upper_limit = self.upper_limit
        other.additional_properties = self.additional_properties
