# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The `TagPage` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import unwrap
from .tag_pair import TagPair


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class TagPage(Model):
    """The answer of `search_tags`.

    Attributes:
        results: `results` on the wire.
        total: The number of rows in the whole list.
        page: The page's number.
        size: The most rows in a page.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    results: list[TagPair]
    total: int | None = None
    page: int | None = None
    size: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        source = unwrap(source, ("data",))
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.results = (
            [] if (value := rest.pop("results", None)) is None else [TagPair.from_dict(item, consume) for item in value]
        )
        self.total = rest.pop("total", None)
        self.page = rest.pop("page", None)
        self.size = rest.pop("size", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["results"] = [item.to_dict() for item in self.results]
            if self.total is not None:
                wire["total"] = self.total
            if self.page is not None:
                wire["page"] = self.page
            if self.size is not None:
                wire["size"] = self.size
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.results = self.results
        other.total = self.total
        other.page = self.page
        other.size = self.size
        other.additional_properties = self.additional_properties
