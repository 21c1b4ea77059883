# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .stored_rows_choice import StoredRowsChoice


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class StoredRows(Model):
    good: StoredRowsChoice | None = None
    bad: StoredRowsChoice | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.good = None if (value := rest.pop("good", None)) is None else StoredRowsChoice.from_dict(value)
        self.bad = None if (value := rest.pop("bad", None)) is None else StoredRowsChoice.from_dict(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            if self.good is not None:
                wire["good"] = self.good.to_dict()
            if self.bad is not None:
                wire["bad"] = self.bad.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
