# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CrawlerStatus` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CrawlerStatus(Model):
    """A part of `CrawlerStatusResponse`.

    Attributes:
        status: Free text. A crawler's execution record uses STARTING, RUNNING, COMPLETED and FAILED.
        assembly_name: The datasource's name.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    status: str
    """Free text. A crawler's execution record uses STARTING, RUNNING, COMPLETED and FAILED."""
    assembly_name: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.status = missing("CrawlerStatus.status") if (value := rest.pop("status", None)) is None else value
        self.assembly_name = rest.pop("assemblyName", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["status"] = self.status
        if self.assembly_name is not None:
            wire["assemblyName"] = self.assembly_name
        return wire

    def _copy_to(self, other: Any) -> None:
        other.status = self.status
        other.assembly_name = self.assembly_name
        other.additional_properties = self.additional_properties
