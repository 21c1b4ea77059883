# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `PersistStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .storage_level import StorageLevel, read_storage_level


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PersistStep(Model):
    """Cache the frame. The rows do not change.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        storage_level: `storage_level` on the wire.
        transform: Always \"persist\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    storage_level: StorageLevel
    transform: str = "persist"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("PersistStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("PersistStep.output") if (value := rest.pop("output", None)) is None else value
        self.storage_level = (
            missing("PersistStep.storage_level")
            if (value := rest.pop("storage_level", None)) is None
            else read_storage_level(value)
        )
        self.transform = "persist" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input"] = self.input
            wire["output"] = self.output
            wire["storage_level"] = str(self.storage_level)
            wire["transform"] = self.transform
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.storage_level = self.storage_level
        other.transform = self.transform
        other.additional_properties = self.additional_properties
