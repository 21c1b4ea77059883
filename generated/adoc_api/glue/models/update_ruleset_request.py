# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `UpdateRulesetRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UpdateRulesetRequest(Model):
    """The request body of `update_data_quality_ruleset`.

    Attributes:
        name: Its name.
        description: Free text about it.
        ruleset: The rules, in Glue's Data Quality Definition Language.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str | None = None
    description: str | None = None
    ruleset: str | None = None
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
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.name is not None:
            wire["Name"] = self.name
        if self.description is not None:
            wire["Description"] = self.description
        if self.ruleset is not None:
            wire["Ruleset"] = self.ruleset
        return wire

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.description = self.description
        other.ruleset = self.ruleset
        other.additional_properties = self.additional_properties
