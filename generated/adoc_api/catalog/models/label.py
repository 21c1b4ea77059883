# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Label` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Label(Model):
    """A part of `PolicyDefinition`, `ColumnMapping`, `PolicyRule` and others.

    Attributes:
        key: The key.
        value: The value.
        label_type: What the label is on, such as ASSET or RULE.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    key: str
    value: str
    label_type: str | None = None
    """What the label is on, such as ASSET or RULE."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.key = missing("Label.key") if (value := rest.pop("key", None)) is None else value
        self.value = missing("Label.value") if (value := rest.pop("value", None)) is None else value
        self.label_type = rest.pop("labelType", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["key"] = self.key
        wire["value"] = self.value
        if self.label_type is not None:
            wire["labelType"] = self.label_type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.key = self.key
        other.value = self.value
        other.label_type = self.label_type
        other.additional_properties = self.additional_properties
