# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `StoredRows` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .stored_rows_choice import StoredRowsChoice


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class StoredRows(Model):
    """A part of `PolicyConfiguration`.

    Attributes:
        good: `good` on the wire.
        bad: `bad` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    good: StoredRowsChoice | None = None
    bad: StoredRowsChoice | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.good = None if (value := rest.pop("good", None)) is None else StoredRowsChoice.from_dict(value, consume)
        self.bad = None if (value := rest.pop("bad", None)) is None else StoredRowsChoice.from_dict(value, consume)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.good is not None:
                wire["good"] = self.good.to_dict()
            if self.bad is not None:
                wire["bad"] = self.bad.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.good = self.good
        other.bad = self.bad
        other.additional_properties = self.additional_properties
