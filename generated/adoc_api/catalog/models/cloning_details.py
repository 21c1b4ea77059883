# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CloningDetails` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CloningDetails(Model):
    """The policy that a new one is a copy of.

    Attributes:
        rule_id: `ruleId` on the wire.
        version: The version number.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rule_id: int
    version: int
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rule_id = missing("CloningDetails.ruleId") if (value := rest.pop("ruleId", None)) is None else value
        self.version = missing("CloningDetails.version") if (value := rest.pop("version", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["ruleId"] = self.rule_id
        wire["version"] = self.version
        return wire

    def _copy_to(self, other: Any) -> None:
        other.rule_id = self.rule_id
        other.version = self.version
        other.additional_properties = self.additional_properties
