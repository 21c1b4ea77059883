# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `BatchGetResultsResponse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .data_quality_result import DataQualityResult


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class BatchGetResultsResponse(Model):
    """The answer of `batch_get_data_quality_result`.

    Attributes:
        results: `Results` on the wire.
        results_not_found: At most 100 items.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    results: list[DataQualityResult]
    results_not_found: list[str] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.results = (
            []
            if (value := rest.pop("Results", None)) is None
            else [DataQualityResult.from_dict(item, consume) for item in value]
        )
        self.results_not_found = rest.pop("ResultsNotFound", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["Results"] = [item.to_dict() for item in self.results]
            if self.results_not_found is not None:
                wire["ResultsNotFound"] = self.results_not_found
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.results = self.results
        other.results_not_found = self.results_not_found
        other.additional_properties = self.additional_properties
