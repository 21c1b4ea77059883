# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DataDriftPolicy` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .data_drift_definition import DataDriftDefinition
from .data_drift_details import DataDriftDetails


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataDriftPolicy(Model):
    """A policy as it is stored. To update it, send back `rule` and `details.items`.

    Attributes:
        rule: The settings of a data-drift policy.
        details: More about it.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rule: DataDriftDefinition
    details: DataDriftDetails | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rule = (
            missing("DataDriftPolicy.rule")
            if (value := rest.pop("rule", None)) is None
            else DataDriftDefinition.from_dict(value, consume)
        )
        self.details = (
            None if (value := rest.pop("details", None)) is None else DataDriftDetails.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["rule"] = self.rule.to_dict()
            if self.details is not None:
                wire["details"] = self.details.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.rule = self.rule
        other.details = self.details
        other.additional_properties = self.additional_properties
