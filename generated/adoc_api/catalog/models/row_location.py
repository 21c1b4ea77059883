# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RowLocation(Model):
    suffix_template: str | None = None
    """The end of the folder's path, with variables."""
    format: str | None = None
    """PARQUET, ORC, CSV or JSON. Metadata has none."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.suffix_template = rest.pop("suffixTemplate", None)
        self.format = rest.pop("format", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        if self.suffix_template is not None:
            wire["suffixTemplate"] = self.suffix_template
        if self.format is not None:
            wire["format"] = self.format
        return wire
