# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ColumnMapping(Model):
    """Two columns that a reconciliation joins on or compares."""

    id: int | None = None
    name: str | None = None
    left_column_name: str | None = None
    right_column_name: str | None = None
    operation: str | None = None
    use_for_joining: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.name = rest.pop("name", None)
        self.left_column_name = rest.pop("leftColumnName", None)
        self.right_column_name = rest.pop("rightColumnName", None)
        self.operation = rest.pop("operation", None)
        self.use_for_joining = rest.pop("useForJoining", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        if self.id is not None:
            wire["id"] = self.id
        if self.name is not None:
            wire["name"] = self.name
        if self.left_column_name is not None:
            wire["leftColumnName"] = self.left_column_name
        if self.right_column_name is not None:
            wire["rightColumnName"] = self.right_column_name
        if self.operation is not None:
            wire["operation"] = self.operation
        if self.use_for_joining is not None:
            wire["useForJoining"] = self.use_for_joining
        return wire
