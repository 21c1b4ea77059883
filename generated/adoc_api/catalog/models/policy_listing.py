# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .execution import Execution
from .policy import Policy


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyListing(Model):
    """A row of the policy list."""

    rule: Policy
    execution: Execution | None = None
    """The latest one."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.rule = (
            missing("PolicyListing.rule") if (value := rest.pop("rule", None)) is None else Policy.from_dict(value)
        )
        self.execution = None if (value := rest.pop("execution", None)) is None else Execution.from_dict(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["rule"] = self.rule.to_dict()
            if self.execution is not None:
                wire["execution"] = self.execution.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.rule = self.rule
        other.execution = self.execution
        other.additional_properties = self.additional_properties
