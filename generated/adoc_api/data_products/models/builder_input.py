# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `BuilderInput` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .input_type import InputType, read_input_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class BuilderInput(Model):
    """A part of `Builder`.

    Attributes:
        input_type: One of data_object, data_product.
        identifier: A UUID.
        preview_limit: How many rows a preview reads.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input_type: InputType
    identifier: str
    preview_limit: int | None = None
    """How many rows a preview reads."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input_type = (
            missing("BuilderInput.input_type")
            if (value := rest.pop("input_type", None)) is None
            else read_input_type(value)
        )
        self.identifier = (
            missing("BuilderInput.identifier") if (value := rest.pop("identifier", None)) is None else value
        )
        self.preview_limit = rest.pop("preview_limit", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input_type"] = str(self.input_type)
            wire["identifier"] = self.identifier
            if self.preview_limit is not None:
                wire["preview_limit"] = self.preview_limit
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.input_type = self.input_type
        other.identifier = self.identifier
        other.preview_limit = self.preview_limit
        other.additional_properties = self.additional_properties
