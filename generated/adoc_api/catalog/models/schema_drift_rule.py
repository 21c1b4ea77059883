# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SchemaDriftRule` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .threshold import Threshold
from .watched_changes import WatchedChanges


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SchemaDriftRule(Model):
    """A part of `SchemaDriftPolicyRequest`, `SchemaDriftDetails`.

    Attributes:
        asset_id: The asset's id.
        execution_order: Counted from 1.
        schema_drift_rule_config: The kinds of change that count as drift.
        id: Keep it in an update.
        rule_id: The policy's id.
        rule_version: `ruleVersion` on the wire.
        threshold_config: The scores that count as a success and as a warning. Older servers give them here, not
            in config.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    asset_id: int
    execution_order: int
    """Counted from 1."""
    schema_drift_rule_config: WatchedChanges | None = None
    id: int | None = None
    """Keep it in an update."""
    rule_id: int | None = None
    """The policy's id."""
    rule_version: int | None = None
    threshold_config: Threshold | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.asset_id = missing("SchemaDriftRule.assetId") if (value := rest.pop("assetId", None)) is None else value
        self.execution_order = (
            missing("SchemaDriftRule.executionOrder") if (value := rest.pop("executionOrder", None)) is None else value
        )
        self.schema_drift_rule_config = (
            None
            if (value := rest.pop("schemaDriftRuleConfig", None)) is None
            else WatchedChanges.from_dict(value, consume)
        )
        self.id = rest.pop("id", None)
        self.rule_id = rest.pop("ruleId", None)
        self.rule_version = rest.pop("ruleVersion", None)
        self.threshold_config = (
            None if (value := rest.pop("thresholdConfig", None)) is None else Threshold.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["assetId"] = self.asset_id
            wire["executionOrder"] = self.execution_order
            if self.schema_drift_rule_config is not None:
                wire["schemaDriftRuleConfig"] = self.schema_drift_rule_config.to_dict()
            if self.id is not None:
                wire["id"] = self.id
            if self.rule_id is not None:
                wire["ruleId"] = self.rule_id
            if self.rule_version is not None:
                wire["ruleVersion"] = self.rule_version
            if self.threshold_config is not None:
                wire["thresholdConfig"] = self.threshold_config.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.asset_id = self.asset_id
        other.execution_order = self.execution_order
        other.schema_drift_rule_config = self.schema_drift_rule_config
        other.id = self.id
        other.rule_id = self.rule_id
        other.rule_version = self.rule_version
        other.threshold_config = self.threshold_config
        other.additional_properties = self.additional_properties
