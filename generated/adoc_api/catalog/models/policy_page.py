# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyPage` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .page_info import PageInfo
from .policy_listing import PolicyListing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyPage(Model):
    """The answer of `list_policies`.

    Attributes:
        rules: `rules` on the wire.
        meta: Where a page lies in its list.
        total: The number of rows in the whole list.
        limit: The most rows in a page.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rules: list[PolicyListing]
    meta: PageInfo | None = None
    total: int | None = None
    limit: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rules = (
            []
            if (value := rest.pop("rules", None)) is None
            else [PolicyListing.from_dict(item, consume) for item in value]
        )
        self.meta = None if (value := rest.pop("meta", None)) is None else PageInfo.from_dict(value, consume)
        self.total = rest.pop("total", None)
        self.limit = rest.pop("limit", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["rules"] = [item.to_dict() for item in self.rules]
            if self.meta is not None:
                wire["meta"] = self.meta.to_dict()
            if self.total is not None:
                wire["total"] = self.total
            if self.limit is not None:
                wire["limit"] = self.limit
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.rules = self.rules
        other.meta = self.meta
        other.total = self.total
        other.limit = self.limit
        other.additional_properties = self.additional_properties
