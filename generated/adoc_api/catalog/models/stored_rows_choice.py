# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `StoredRowsChoice` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class StoredRowsChoice(Model):
    """A part of `StoredRows`.

    Attributes:
        store_result: `storeResult` on the wire.
        sample_only: `sampleOnly` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    store_result: bool | None = None
    sample_only: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.store_result = rest.pop("storeResult", None)
        self.sample_only = rest.pop("sampleOnly", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.store_result is not None:
            wire["storeResult"] = self.store_result
        if self.sample_only is not None:
            wire["sampleOnly"] = self.sample_only
        return wire

    def _copy_to(self, other: Any) -> None:
        other.store_result = self.store_result
        other.sample_only = self.sample_only
        other.additional_properties = self.additional_properties
