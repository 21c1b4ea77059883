# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ExecutionListing` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .execution import Execution
from .execution_summary import ExecutionSummary
from .rule_measurement import RuleMeasurement


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ExecutionListing(Model):
    """A row of a policy's history.

    Attributes:
        execution: One run of a policy.
        result: The totals of an execution.
        items: The published lists of one policy have these in place of result.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    execution: Execution
    result: ExecutionSummary | None = None
    items: list[RuleMeasurement] | None = None
    """The published lists of one policy have these in place of result."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.execution = (
            missing("ExecutionListing.execution")
            if (value := rest.pop("execution", None)) is None
            else Execution.from_dict(value, consume)
        )
        self.result = (
            None if (value := rest.pop("result", None)) is None else ExecutionSummary.from_dict(value, consume)
        )
        self.items = (
            None
            if (value := rest.pop("items", None)) is None
            else [RuleMeasurement.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["execution"] = self.execution.to_dict()
            if self.result is not None:
                wire["result"] = self.result.to_dict()
            if self.items is not None:
                wire["items"] = [item.to_dict() for item in self.items]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.execution = self.execution
        other.result = self.result
        other.items = self.items
        other.additional_properties = self.additional_properties
