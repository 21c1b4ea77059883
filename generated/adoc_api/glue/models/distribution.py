# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `Distribution` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Distribution(Model):
    """A histogram of one column.

    Attributes:
        bin_edges: `BinEdges` on the wire.
        count: `Count` on the wire.
        data_type: `DataType` on the wire.
        null_count: `NullCount` on the wire.
        tail_count: `TailCount` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    bin_edges: list[str] | None = None
    count: list[int] | None = None
    data_type: str | None = None
    null_count: int | None = None
    tail_count: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.bin_edges = rest.pop("BinEdges", None)
        self.count = rest.pop("Count", None)
        self.data_type = rest.pop("DataType", None)
        self.null_count = rest.pop("NullCount", None)
        self.tail_count = rest.pop("TailCount", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.bin_edges is not None:
            wire["BinEdges"] = self.bin_edges
        if self.count is not None:
            wire["Count"] = self.count
        if self.data_type is not None:
            wire["DataType"] = self.data_type
        if self.null_count is not None:
            wire["NullCount"] = self.null_count
        if self.tail_count is not None:
            wire["TailCount"] = self.tail_count
        return wire

    def _copy_to(self, other: Any) -> None:
        other.bin_edges = self.bin_edges
        other.count = self.count
        other.data_type = self.data_type
        other.null_count = self.null_count
        other.tail_count = self.tail_count
        other.additional_properties = self.additional_properties
