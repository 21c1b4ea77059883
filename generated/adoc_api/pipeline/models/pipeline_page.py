# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelinePage` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .page_info import PageInfo
from .pipeline_listing import PipelineListing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PipelinePage(Model):
    """The answer of `list_pipelines`.

    Attributes:
        pipelines: `pipelines` on the wire.
        meta: Where a page lies in its list.
        total: With limit and offset, the guides have this in place of meta.
        limit: The most rows in a page.
        offset: `offset` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    pipelines: list[PipelineListing]
    meta: PageInfo | None = None
    total: int | None = None
    """With limit and offset, the guides have this in place of meta."""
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
        self.pipelines = (
            []
            if (value := rest.pop("pipelines", None)) is None
            else [PipelineListing.from_dict(item, consume) for item in value]
        )
        self.meta = None if (value := rest.pop("meta", None)) is None else PageInfo.from_dict(value, consume)
        self.total = rest.pop("total", None)
        self.limit = rest.pop("limit", None)
        self.offset = rest.pop("offset", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["pipelines"] = [item.to_dict() for item in self.pipelines]
            if self.meta is not None:
                wire["meta"] = self.meta.to_dict()
            if self.total is not None:
                wire["total"] = self.total
            if self.limit is not None:
                wire["limit"] = self.limit
            if self.offset is not None:
                wire["offset"] = self.offset
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.pipelines = self.pipelines
        other.meta = self.meta
        other.total = self.total
        other.limit = self.limit
        other.offset = self.offset
        other.additional_properties = self.additional_properties
