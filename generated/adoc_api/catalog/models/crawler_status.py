# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CrawlerStatus(Model):
    status: str
    """Free text. A crawler's execution record uses STARTING, RUNNING, COMPLETED and FAILED."""
    assembly_name: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.status = missing("CrawlerStatus.status") if (value := rest.pop("status", None)) is None else value
        self.assembly_name = rest.pop("assemblyName", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        wire["status"] = self.status
        if self.assembly_name is not None:
            wire["assemblyName"] = self.assembly_name
        return wire

    def _copy_to(self, other: Any) -> None:
        other.status = self.status
        other.assembly_name = self.assembly_name
        other.additional_properties = self.additional_properties
