# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CrawlerStart` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CrawlerStart(Model):
    """A part of `CrawlerStartResponse`.

    Attributes:
        assembly_name: The datasource's name.
        is_success: `isSuccess` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    assembly_name: str | None = None
    is_success: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.assembly_name = rest.pop("assemblyName", None)
        self.is_success = rest.pop("isSuccess", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.assembly_name is not None:
            wire["assemblyName"] = self.assembly_name
        if self.is_success is not None:
            wire["isSuccess"] = self.is_success
        return wire

    def _copy_to(self, other: Any) -> None:
        other.assembly_name = self.assembly_name
        other.is_success = self.is_success
        other.additional_properties = self.additional_properties
