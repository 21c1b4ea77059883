# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Threshold` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number
from .threshold_baseline import ThresholdBaseline
from .threshold_config import ThresholdConfig


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Threshold(Model):
    """The scores that count as a success and as a warning. Older servers give them here, not in config.

    Attributes:
        type: ABSOLUTE, RELATIVE, ANOMALY, TIME_BASED or a Java class name.
        config: The limits. Which fields apply depends on the threshold's type and direction.
        success: `success` on the wire.
        warning: `warning` on the wire.
        operational_config: RELATIVE only.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    type: str | None = None
    """ABSOLUTE, RELATIVE, ANOMALY, TIME_BASED or a Java class name."""
    config: ThresholdConfig | None = None
    success: float | None = None
    warning: float | None = None
    operational_config: ThresholdBaseline | None = None
    """RELATIVE only."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.type = rest.pop("type", None)
        self.config = None if (value := rest.pop("config", None)) is None else ThresholdConfig.from_dict(value, consume)
        self.success = None if (value := rest.pop("success", None)) is None else float(value)
        self.warning = None if (value := rest.pop("warning", None)) is None else float(value)
        self.operational_config = (
            None
            if (value := rest.pop("operationalConfig", None)) is None
            else ThresholdBaseline.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.type is not None:
                wire["type"] = self.type
            if self.config is not None:
                wire["config"] = self.config.to_dict()
            if self.success is not None:
                wire["success"] = write_number(self.success)
            if self.warning is not None:
                wire["warning"] = write_number(self.warning)
            if self.operational_config is not None:
                wire["operationalConfig"] = self.operational_config.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.type = self.type
        other.config = self.config
        other.success = self.success
        other.warning = self.warning
        other.operational_config = self.operational_config
        other.additional_properties = self.additional_properties
