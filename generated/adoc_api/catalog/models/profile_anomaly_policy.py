# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .profile_anomaly_definition import ProfileAnomalyDefinition
from .profile_anomaly_details import ProfileAnomalyDetails


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ProfileAnomalyPolicy(Model):
    """A policy as it is stored. To update it, send back `rule` and `details.items`."""

    rule: ProfileAnomalyDefinition
    details: ProfileAnomalyDetails | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.rule = (
            missing("ProfileAnomalyPolicy.rule")
            if (value := rest.pop("rule", None)) is None
            else ProfileAnomalyDefinition.from_dict(value)
        )
        self.details = None if (value := rest.pop("details", None)) is None else ProfileAnomalyDetails.from_dict(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["rule"] = self.rule.to_dict()
            if self.details is not None:
                wire["details"] = self.details.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
