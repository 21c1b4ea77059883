# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UdfParameter` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UdfParameter(Model):
    """A part of `TransformUdf`, `UdfTemplateRequest`, `UdfValidationRequest`.

    Attributes:
        key: The key.
        value: The value.
        is_column_variable: `isColumnVariable` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    key: str
    value: str | None = None
    is_column_variable: bool | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.key = missing("UdfParameter.key") if (value := rest.pop("key", None)) is None else value
        self.value = rest.pop("value", None)
        self.is_column_variable = rest.pop("isColumnVariable", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["key"] = self.key
        if self.value is not None:
            wire["value"] = self.value
        if self.is_column_variable is not None:
            wire["isColumnVariable"] = self.is_column_variable
        return wire

    def _copy_to(self, other: Any) -> None:
        other.key = self.key
        other.value = self.value
        other.is_column_variable = self.is_column_variable
        other.additional_properties = self.additional_properties
