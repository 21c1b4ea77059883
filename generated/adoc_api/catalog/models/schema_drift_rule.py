# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .threshold import Threshold
from .watched_changes import WatchedChanges


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SchemaDriftRule(Model):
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
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.asset_id = missing("SchemaDriftRule.assetId") if (value := rest.pop("assetId", None)) is None else value
        self.execution_order = (
            missing("SchemaDriftRule.executionOrder") if (value := rest.pop("executionOrder", None)) is None else value
        )
        self.schema_drift_rule_config = (
            None if (value := rest.pop("schemaDriftRuleConfig", None)) is None else WatchedChanges.from_dict(value)
        )
        self.id = rest.pop("id", None)
        self.rule_id = rest.pop("ruleId", None)
        self.rule_version = rest.pop("ruleVersion", None)
        self.threshold_config = (
            None if (value := rest.pop("thresholdConfig", None)) is None else Threshold.from_dict(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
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
            raise self._misfit(error) from None
