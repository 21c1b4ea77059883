# Written by `make generate` from the admin spec in openapi/. Do not edit.
"""The `BuildDetails` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class BuildDetails(Model):
    """The answer of `get_build_details`.

    Attributes:
        build_version: `buildVersion` on the wire.
        build_date: `buildDate` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    build_version: str
    build_date: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.build_version = (
            missing("BuildDetails.buildVersion") if (value := rest.pop("buildVersion", None)) is None else value
        )
        self.build_date = rest.pop("buildDate", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["buildVersion"] = self.build_version
        if self.build_date is not None:
            wire["buildDate"] = self.build_date
        return wire

    def _copy_to(self, other: Any) -> None:
        other.build_version = self.build_version
        other.build_date = self.build_date
        other.additional_properties = self.additional_properties
