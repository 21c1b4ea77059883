# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ThresholdConfig(Model):
    direction: str | None = None
    success: float | None = None
    warning: float | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.direction = rest.pop("direction", None)
        self.success = None if (value := rest.pop("success", None)) is None else float(value)
        self.warning = None if (value := rest.pop("warning", None)) is None else float(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            if self.direction is not None:
                wire["direction"] = self.direction
            if self.success is not None:
                wire["success"] = write_number(self.success)
            if self.warning is not None:
                wire["warning"] = write_number(self.warning)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
