# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyListing` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .execution import Execution
from .policy import Policy


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyListing(Model):
    """A row of the policy list.

    Attributes:
        rule: A policy of any type. Which fields name its assets depends on the operation and the type.
        execution: The latest one.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rule: Policy
    execution: Execution | None = None
    """The latest one."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rule = (
            missing("PolicyListing.rule")
            if (value := rest.pop("rule", None)) is None
            else Policy.from_dict(value, consume)
        )
        self.execution = None if (value := rest.pop("execution", None)) is None else Execution.from_dict(value, consume)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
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
