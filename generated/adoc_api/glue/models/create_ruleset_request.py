# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `CreateRulesetRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .target_table import TargetTable


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreateRulesetRequest(Model):
    """The request body of `create_data_quality_ruleset`.

    Attributes:
        name: Its name.
        ruleset: The rules, in Glue's Data Quality Definition Language.
        description: Free text about it.
        target_table: The table that a ruleset belongs to.
        tags: AWS resource tags.
        data_quality_security_configuration: `DataQualitySecurityConfiguration` on the wire.
        client_token: Requests with the same token create one ruleset.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    ruleset: str
    description: str | None = None
    target_table: TargetTable | None = None
    tags: dict[str, str] | None = None
    data_quality_security_configuration: str | None = None
    client_token: str | None = None
    """Requests with the same token create one ruleset."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("CreateRulesetRequest.Name") if (value := rest.pop("Name", None)) is None else value
        self.ruleset = (
            missing("CreateRulesetRequest.Ruleset") if (value := rest.pop("Ruleset", None)) is None else value
        )
        self.description = rest.pop("Description", None)
        self.target_table = (
            None if (value := rest.pop("TargetTable", None)) is None else TargetTable.from_dict(value, consume)
        )
        self.tags = rest.pop("Tags", None)
        self.data_quality_security_configuration = rest.pop("DataQualitySecurityConfiguration", None)
        self.client_token = rest.pop("ClientToken", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["Name"] = self.name
            wire["Ruleset"] = self.ruleset
            if self.description is not None:
                wire["Description"] = self.description
            if self.target_table is not None:
                wire["TargetTable"] = self.target_table.to_dict()
            if self.tags is not None:
                wire["Tags"] = self.tags
            if self.data_quality_security_configuration is not None:
                wire["DataQualitySecurityConfiguration"] = self.data_quality_security_configuration
            if self.client_token is not None:
                wire["ClientToken"] = self.client_token
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.ruleset = self.ruleset
        other.description = self.description
        other.target_table = self.target_table
        other.tags = self.tags
        other.data_quality_security_configuration = self.data_quality_security_configuration
        other.client_token = self.client_token
        other.additional_properties = self.additional_properties
