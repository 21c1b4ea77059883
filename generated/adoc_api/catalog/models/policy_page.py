# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .page_info import PageInfo
from .policy_listing import PolicyListing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyPage(Model):
    rules: list[PolicyListing]
    meta: PageInfo | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.rules = (
            [] if (value := rest.pop("rules", None)) is None else [PolicyListing.from_dict(item) for item in value]
        )
        self.meta = None if (value := rest.pop("meta", None)) is None else PageInfo.from_dict(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["rules"] = [item.to_dict() for item in self.rules]
            if self.meta is not None:
                wire["meta"] = self.meta.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.rules = self.rules
        other.meta = self.meta
        other.additional_properties = self.additional_properties
