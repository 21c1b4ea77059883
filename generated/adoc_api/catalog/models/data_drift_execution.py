# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DataDriftExecution` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .data_drift_measurement import DataDriftMeasurement
from .execution import Execution


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataDriftExecution(Model):
    """The answer of `get_data_drift_execution`.

    Attributes:
        execution: One run of a policy.
        items: `items` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    execution: Execution
    items: list[DataDriftMeasurement]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.execution = (
            missing("DataDriftExecution.execution")
            if (value := rest.pop("execution", None)) is None
            else Execution.from_dict(value, consume)
        )
        self.items = (
            []
            if (value := rest.pop("items", None)) is None
            else [DataDriftMeasurement.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["execution"] = self.execution.to_dict()
            wire["items"] = [item.to_dict() for item in self.items]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.execution = self.execution
        other.items = self.items
        other.additional_properties = self.additional_properties
