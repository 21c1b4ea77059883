# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `ListRunsRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .run_filter import RunFilter


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ListRunsRequest(Model):
    """The request body of `list_data_quality_ruleset_evaluation_runs`.

    Attributes:
        filter: `Filter` on the wire.
        next_token: Marks where the next page starts.
        max_results: The most rows in a page.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    filter: RunFilter | None = None
    next_token: str | None = None
    max_results: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.filter = None if (value := rest.pop("Filter", None)) is None else RunFilter.from_dict(value, consume)
        self.next_token = rest.pop("NextToken", None)
        self.max_results = rest.pop("MaxResults", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.filter is not None:
                wire["Filter"] = self.filter.to_dict()
            if self.next_token is not None:
                wire["NextToken"] = self.next_token
            if self.max_results is not None:
                wire["MaxResults"] = self.max_results
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.filter = self.filter
        other.next_token = self.next_token
        other.max_results = self.max_results
        other.additional_properties = self.additional_properties
