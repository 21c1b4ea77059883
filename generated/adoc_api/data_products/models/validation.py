# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Validation` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time, write_number, write_time


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Validation(Model):
    """A part of `Validations`.

    Attributes:
        id: The id that the server gave it.
        success: `success` on the wire.
        success_percent: `success_percent` on the wire.
        success_expectations: `success_expectations` on the wire.
        failed_expectations: `failed_expectations` on the wire.
        total_expectations: `total_expectations` on the wire.
        result: Details as text.
        created_at: When it was created.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: str | None = None
    success: bool | None = None
    success_percent: float | None = None
    success_expectations: int | None = None
    failed_expectations: int | None = None
    total_expectations: int | None = None
    result: str | None = None
    """Details as text."""
    created_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.success = rest.pop("success", None)
        self.success_percent = None if (value := rest.pop("success_percent", None)) is None else float(value)
        self.success_expectations = rest.pop("success_expectations", None)
        self.failed_expectations = rest.pop("failed_expectations", None)
        self.total_expectations = rest.pop("total_expectations", None)
        self.result = rest.pop("result", None)
        self.created_at = None if (value := rest.pop("created_at", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.id is not None:
                wire["id"] = self.id
            if self.success is not None:
                wire["success"] = self.success
            if self.success_percent is not None:
                wire["success_percent"] = write_number(self.success_percent)
            if self.success_expectations is not None:
                wire["success_expectations"] = self.success_expectations
            if self.failed_expectations is not None:
                wire["failed_expectations"] = self.failed_expectations
            if self.total_expectations is not None:
                wire["total_expectations"] = self.total_expectations
            if self.result is not None:
                wire["result"] = self.result
            if self.created_at is not None:
                wire["created_at"] = write_time(self.created_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.success = self.success
        other.success_percent = self.success_percent
        other.success_expectations = self.success_expectations
        other.failed_expectations = self.failed_expectations
        other.total_expectations = self.total_expectations
        other.result = self.result
        other.created_at = self.created_at
        other.additional_properties = self.additional_properties
