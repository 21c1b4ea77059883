# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `RowLocation` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RowLocation(Model):
    """A part of `RowLocations`.

    Attributes:
        suffix_template: The end of the folder's path, with variables.
        format: PARQUET, ORC, CSV or JSON. Metadata has none.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    suffix_template: str | None = None
    """The end of the folder's path, with variables."""
    format: str | None = None
    """PARQUET, ORC, CSV or JSON. Metadata has none."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.suffix_template = rest.pop("suffixTemplate", None)
        self.format = rest.pop("format", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.suffix_template is not None:
            wire["suffixTemplate"] = self.suffix_template
        if self.format is not None:
            wire["format"] = self.format
        return wire

    def _copy_to(self, other: Any) -> None:
        other.suffix_template = self.suffix_template
        other.format = self.format
        other.additional_properties = self.additional_properties
