# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CompatibleVersions` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CompatibleVersions(Model):
    """A part of `CompatibleVersionsResponse`.

    Attributes:
        min_version: `minVersion` on the wire.
        max_version: `maxVersion` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    min_version: str | None = None
    max_version: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.min_version = rest.pop("minVersion", None)
        self.max_version = rest.pop("maxVersion", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.min_version is not None:
            wire["minVersion"] = self.min_version
        if self.max_version is not None:
            wire["maxVersion"] = self.max_version
        return wire

    def _copy_to(self, other: Any) -> None:
        other.min_version = self.min_version
        other.max_version = self.max_version
        other.additional_properties = self.additional_properties
