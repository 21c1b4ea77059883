# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ThresholdConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ThresholdConfig(Model):
    """The limits. Which fields apply depends on the threshold's type and direction.

    Attributes:
        direction: ABSOLUTE: ABOVE, BELOW or RANGE. RELATIVE: CHANGES_BY, INCREASED_BY or DECREASED_BY.
        success: `success` on the wire.
        warning: `warning` on the wire.
        lower_success: RANGE only, as are the next three.
        upper_success: `upperSuccess` on the wire.
        lower_warning: `lowerWarning` on the wire.
        upper_warning: `upperWarning` on the wire.
        operator: RELATIVE: LEGACY, EQ, NEQ, GT, GTE, LT or LTE.
        unit: RELATIVE: PERCENTAGE or ABSOLUTE.
        is_directional: RELATIVE only.
        look_back_window_type: TIME_BASED: RUNS, DAYS, HOURS or MINUTES.
        success_look_back_window: TIME_BASED only.
        warning_look_back_window: TIME_BASED only.
        success_sensitivity_level: ANOMALY: HIGH, MEDIUM or LOW.
        warning_sensitivity_level: ANOMALY: HIGH, MEDIUM or LOW.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    direction: str | None = None
    """ABSOLUTE: ABOVE, BELOW or RANGE. RELATIVE: CHANGES_BY, INCREASED_BY or DECREASED_BY."""
    success: float | None = None
    warning: float | None = None
    lower_success: float | None = None
    """RANGE only, as are the next three."""
    upper_success: float | None = None
    lower_warning: float | None = None
    upper_warning: float | None = None
    operator: str | None = None
    """RELATIVE: LEGACY, EQ, NEQ, GT, GTE, LT or LTE."""
    unit: str | None = None
    """RELATIVE: PERCENTAGE or ABSOLUTE."""
    is_directional: bool | None = None
    """RELATIVE only."""
    look_back_window_type: str | None = None
    """TIME_BASED: RUNS, DAYS, HOURS or MINUTES."""
    success_look_back_window: int | None = None
    """TIME_BASED only."""
    warning_look_back_window: int | None = None
    """TIME_BASED only."""
    success_sensitivity_level: str | None = None
    """ANOMALY: HIGH, MEDIUM or LOW."""
    warning_sensitivity_level: str | None = None
    """ANOMALY: HIGH, MEDIUM or LOW."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.direction = rest.pop("direction", None)
        self.success = None if (value := rest.pop("success", None)) is None else float(value)
        self.warning = None if (value := rest.pop("warning", None)) is None else float(value)
        self.lower_success = None if (value := rest.pop("lowerSuccess", None)) is None else float(value)
        self.upper_success = None if (value := rest.pop("upperSuccess", None)) is None else float(value)
        self.lower_warning = None if (value := rest.pop("lowerWarning", None)) is None else float(value)
        self.upper_warning = None if (value := rest.pop("upperWarning", None)) is None else float(value)
        self.operator = rest.pop("operator", None)
        self.unit = rest.pop("unit", None)
        self.is_directional = rest.pop("isDirectional", None)
        self.look_back_window_type = rest.pop("lookBackWindowType", None)
        self.success_look_back_window = rest.pop("successLookBackWindow", None)
        self.warning_look_back_window = rest.pop("warningLookBackWindow", None)
        self.success_sensitivity_level = rest.pop("successSensitivityLevel", None)
        self.warning_sensitivity_level = rest.pop("warningSensitivityLevel", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.direction is not None:
                wire["direction"] = self.direction
            if self.success is not None:
                wire["success"] = write_number(self.success)
            if self.warning is not None:
                wire["warning"] = write_number(self.warning)
            if self.lower_success is not None:
                wire["lowerSuccess"] = write_number(self.lower_success)
            if self.upper_success is not None:
                wire["upperSuccess"] = write_number(self.upper_success)
            if self.lower_warning is not None:
                wire["lowerWarning"] = write_number(self.lower_warning)
            if self.upper_warning is not None:
                wire["upperWarning"] = write_number(self.upper_warning)
            if self.operator is not None:
                wire["operator"] = self.operator
            if self.unit is not None:
                wire["unit"] = self.unit
            if self.is_directional is not None:
                wire["isDirectional"] = self.is_directional
            if self.look_back_window_type is not None:
                wire["lookBackWindowType"] = self.look_back_window_type
            if self.success_look_back_window is not None:
                wire["successLookBackWindow"] = self.success_look_back_window
            if self.warning_look_back_window is not None:
                wire["warningLookBackWindow"] = self.warning_look_back_window
            if self.success_sensitivity_level is not None:
                wire["successSensitivityLevel"] = self.success_sensitivity_level
            if self.warning_sensitivity_level is not None:
                wire["warningSensitivityLevel"] = self.warning_sensitivity_level
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.direction = self.direction
        other.success = self.success
        other.warning = self.warning
        other.lower_success = self.lower_success
        other.upper_success = self.upper_success
        other.lower_warning = self.lower_warning
        other.upper_warning = self.upper_warning
        other.operator = self.operator
        other.unit = self.unit
        other.is_directional = self.is_directional
        other.look_back_window_type = self.look_back_window_type
        other.success_look_back_window = self.success_look_back_window
        other.warning_look_back_window = self.warning_look_back_window
        other.success_sensitivity_level = self.success_sensitivity_level
        other.warning_sensitivity_level = self.warning_sensitivity_level
        other.additional_properties = self.additional_properties
