# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""The `TagValueList` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import unwrap
from .tag_value import TagValue


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class TagValueList(Model):
    """The answer of `add_tag_values`.

    Attributes:
        values: The values.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    values: list[TagValue]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        source = unwrap(source, ("data",))
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.values = (
            [] if (value := rest.pop("values", None)) is None else [TagValue.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["values"] = [item.to_dict() for item in self.values]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.values = self.values
        other.additional_properties = self.additional_properties
