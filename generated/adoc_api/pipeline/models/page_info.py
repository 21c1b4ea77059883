# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PageInfo` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PageInfo(Model):
    """Where a page lies in its list.

    Attributes:
        count: Rows in the whole list.
        page: The page's number.
        size: The most rows in a page.
        total: Rows in the whole list, where the server pages by limit and offset.
        limit: The most rows in a page.
        offset: `offset` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    count: int | None = None
    """Rows in the whole list."""
    page: int | None = None
    size: int | None = None
    total: int | None = None
    """Rows in the whole list, where the server pages by limit and offset."""
    limit: int | None = None
    offset: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.count = rest.pop("count", None)
        self.page = rest.pop("page", None)
        self.size = rest.pop("size", None)
        self.total = rest.pop("total", None)
        self.limit = rest.pop("limit", None)
        self.offset = rest.pop("offset", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.count is not None:
            wire["count"] = self.count
        if self.page is not None:
            wire["page"] = self.page
        if self.size is not None:
            wire["size"] = self.size
        if self.total is not None:
            wire["total"] = self.total
        if self.limit is not None:
            wire["limit"] = self.limit
        if self.offset is not None:
            wire["offset"] = self.offset
        return wire

    def _copy_to(self, other: Any) -> None:
        other.count = self.count
        other.page = self.page
        other.size = self.size
        other.total = self.total
        other.limit = self.limit
        other.offset = self.offset
        other.additional_properties = self.additional_properties
