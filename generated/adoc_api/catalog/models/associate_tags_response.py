# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssociateTagsResponse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import unwrap
from .invalid_tag import InvalidTag
from .tag_detail import TagDetail


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssociateTagsResponse(Model):
    """The answer of `associate_tags`.

    Attributes:
        created: `created` on the wire.
        errors: What went wrong.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    created: list[TagDetail]
    errors: list[InvalidTag]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        source = unwrap(source, ("data",))
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.created = (
            []
            if (value := rest.pop("created", None)) is None
            else [TagDetail.from_dict(item, consume) for item in value]
        )
        self.errors = (
            []
            if (value := rest.pop("errors", None)) is None
            else [InvalidTag.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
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
