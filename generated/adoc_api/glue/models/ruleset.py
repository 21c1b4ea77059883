# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `Ruleset` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time
from .target_table import TargetTable


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Ruleset(Model):
    """A named set of rules, which a run evaluates on a table.

    Attributes:
        name: Its name.
        description: Free text about it.
        ruleset: The rules, in Glue's Data Quality Definition Language.
        target_table: The table that a ruleset belongs to.
        created_on: `CreatedOn` on the wire.
        last_modified_on: When it was last changed.
        recommendation_run_id: The run that suggested these rules.
        data_quality_security_configuration: `DataQualitySecurityConfiguration` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str | None = None
    description: str | None = None
    ruleset: str | None = None
    target_table: TargetTable | None = None
    created_on: datetime | None = None
    last_modified_on: datetime | None = None
    recommendation_run_id: str | None = None
    """The run that suggested these rules."""
    data_quality_security_configuration: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = rest.pop("Name", None)
        self.description = rest.pop("Description", None)
        self.ruleset = rest.pop("Ruleset", None)
        self.target_table = (
            None if (value := rest.pop("TargetTable", None)) is None else TargetTable.from_dict(value, consume)
        )
        self.created_on = None if (value := rest.pop("CreatedOn", None)) is None else read_time(value)
        self.last_modified_on = None if (value := rest.pop("LastModifiedOn", None)) is None else read_time(value)
        self.recommendation_run_id = rest.pop("RecommendationRunId", None)
        self.data_quality_security_configuration = rest.pop("DataQualitySecurityConfiguration", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.name is not None:
                wire["Name"] = self.name
            if self.description is not None:
                wire["Description"] = self.description
            if self.ruleset is not None:
                wire["Ruleset"] = self.ruleset
            if self.target_table is not None:
                wire["TargetTable"] = self.target_table.to_dict()
            if self.created_on is not None:
                wire["CreatedOn"] = self.created_on.timestamp()
            if self.last_modified_on is not None:
                wire["LastModifiedOn"] = self.last_modified_on.timestamp()
            if self.recommendation_run_id is not None:
                wire["RecommendationRunId"] = self.recommendation_run_id
            if self.data_quality_security_configuration is not None:
                wire["DataQualitySecurityConfiguration"] = self.data_quality_security_configuration
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.description = self.description
        other.ruleset = self.ruleset
        other.target_table = self.target_table
        other.created_on = self.created_on
        other.last_modified_on = self.last_modified_on
        other.recommendation_run_id = self.recommendation_run_id
        other.data_quality_security_configuration = self.data_quality_security_configuration
        other.additional_properties = self.additional_properties
