# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ReconciliationPolicyRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .cloning_details import CloningDetails
from .column_mapping import ColumnMapping
from .policy_rule import PolicyRule
from .reconciliation_definition import ReconciliationDefinition


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ReconciliationPolicyRequest(Model):
    """A whole reconciliation. A reply has its mappings under `details.columnMappings`.

    Attributes:
        rule: The settings of a reconciliation.
        items: `items` on the wire.
        mappings: `mappings` on the wire.
        analytics_pipeline_id: `analyticsPipelineId` on the wire.
        cloning_details: The policy that a new one is a copy of.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rule: ReconciliationDefinition
    items: list[PolicyRule]
    mappings: list[ColumnMapping]
    analytics_pipeline_id: int | None = None
    cloning_details: CloningDetails | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rule = (
            missing("ReconciliationPolicyRequest.rule")
            if (value := rest.pop("rule", None)) is None
            else ReconciliationDefinition.from_dict(value, consume)
        )
        self.items = (
            []
            if (value := rest.pop("items", None)) is None
            else [PolicyRule.from_dict(item, consume) for item in value]
        )
        self.mappings = (
            []
            if (value := rest.pop("mappings", None)) is None
            else [ColumnMapping.from_dict(item, consume) for item in value]
        )
        self.analytics_pipeline_id = rest.pop("analyticsPipelineId", None)
        self.cloning_details = (
            None if (value := rest.pop("cloningDetails", None)) is None else CloningDetails.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["rule"] = self.rule.to_dict()
            wire["items"] = [item.to_dict() for item in self.items]
            wire["mappings"] = [item.to_dict() for item in self.mappings]
            if self.analytics_pipeline_id is not None:
                wire["analyticsPipelineId"] = self.analytics_pipeline_id
            if self.cloning_details is not None:
                wire["cloningDetails"] = self.cloning_details.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.rule = self.rule
        other.items = self.items
        other.mappings = self.mappings
        other.analytics_pipeline_id = self.analytics_pipeline_id
        other.cloning_details = self.cloning_details
        other.additional_properties = self.additional_properties
