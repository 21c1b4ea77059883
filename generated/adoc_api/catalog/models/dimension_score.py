# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DimensionScore` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DimensionScore(Model):
    """A part of `ExecutionResult`.

    Attributes:
        dimension: `dimension` on the wire.
        score: `score` on the wire.
        success_count: `successCount` on the wire.
        warning_count: `warningCount` on the wire.
        failure_count: `failureCount` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    dimension: str | None = None
    score: float | None = None
    success_count: int | None = None
    warning_count: int | None = None
    failure_count: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.dimension = rest.pop("dimension", None)
        self.score = None if (value := rest.pop("score", None)) is None else float(value)
        self.success_count = rest.pop("successCount", None)
        self.warning_count = rest.pop("warningCount", None)
        self.failure_count = rest.pop("failureCount", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.dimension is not None:
                wire["dimension"] = self.dimension
            if self.score is not None:
                wire["score"] = write_number(self.score)
            if self.success_count is not None:
                wire["successCount"] = self.success_count
            if self.warning_count is not None:
                wire["warningCount"] = self.warning_count
            if self.failure_count is not None:
                wire["failureCount"] = self.failure_count
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.dimension = self.dimension
        other.score = self.score
        other.success_count = self.success_count
        other.warning_count = self.warning_count
        other.failure_count = self.failure_count
        other.additional_properties = self.additional_properties
