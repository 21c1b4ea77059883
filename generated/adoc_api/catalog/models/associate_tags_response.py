# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import unwrap
from .invalid_tag import InvalidTag
from .tag_detail import TagDetail


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssociateTagsResponse(Model):
    created: list[TagDetail]
    errors: list[InvalidTag]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        source = unwrap(source, ("data",))
        rest = {**source}
        self = cls.__new__(cls)
        self.created = (
            [] if (value := rest.pop("created", None)) is None else [TagDetail.from_dict(item) for item in value]
        )
        self.errors = (
            [] if (value := rest.pop("errors", None)) is None else [InvalidTag.from_dict(item) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["created"] = [item.to_dict() for item in self.created]
            wire["errors"] = [item.to_dict() for item in self.errors]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.created = self.created
        other.errors = self.errors
        other.additional_properties = self.additional_properties
