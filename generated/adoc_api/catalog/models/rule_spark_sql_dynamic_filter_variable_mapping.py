# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `RuleSparkSQLDynamicFilterVariableMapping` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .mapping import Mapping


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RuleSparkSQLDynamicFilterVariableMapping(Model):
    """Values for the variables in a policy's SQL filter.

    Attributes:
        rule_name: `ruleName` on the wire.
        mapping: `mapping` on the wire.
        rule_id: `ruleId` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rule_name: str
    mapping: list[Mapping]
    rule_id: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rule_name = (
            missing("RuleSparkSQLDynamicFilterVariableMapping.ruleName")
            if (value := rest.pop("ruleName", None)) is None
            else value
        )
        self.mapping = (
            [] if (value := rest.pop("mapping", None)) is None else [Mapping.from_dict(item, consume) for item in value]
        )
        self.rule_id = rest.pop("ruleId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["ruleName"] = self.rule_name
            wire["mapping"] = [item.to_dict() for item in self.mapping]
            if self.rule_id is not None:
                wire["ruleId"] = self.rule_id
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.rule_name = self.rule_name
        other.mapping = self.mapping
        other.rule_id = self.rule_id
        other.additional_properties = self.additional_properties
