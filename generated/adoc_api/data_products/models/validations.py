# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Validations` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number
from .validation import Validation


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Validations(Model):
    """Either `results`, one for each run in no known order, or the three totals of one run.

    Attributes:
        results: `results` on the wire.
        success_percentage: `success_percentage` on the wire.
        successful_expectation_count: `successful_expectation_count` on the wire.
        failed_expectation_count: `failed_expectation_count` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    results: list[Validation] | None = None
    success_percentage: float | None = None
    successful_expectation_count: int | None = None
    failed_expectation_count: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.results = (
            None
            if (value := rest.pop("results", None)) is None
            else [Validation.from_dict(item, consume) for item in value]
        )
        self.success_percentage = None if (value := rest.pop("success_percentage", None)) is None else float(value)
        self.successful_expectation_count = rest.pop("successful_expectation_count", None)
        self.failed_expectation_count = rest.pop("failed_expectation_count", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.results is not None:
                wire["results"] = [item.to_dict() for item in self.results]
            if self.success_percentage is not None:
                wire["success_percentage"] = write_number(self.success_percentage)
            if self.successful_expectation_count is not None:
                wire["successful_expectation_count"] = self.successful_expectation_count
            if self.failed_expectation_count is not None:
                wire["failed_expectation_count"] = self.failed_expectation_count
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.results = self.results
        other.success_percentage = self.success_percentage
        other.successful_expectation_count = self.successful_expectation_count
        other.failed_expectation_count = self.failed_expectation_count
        other.additional_properties = self.additional_properties
