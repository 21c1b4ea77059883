# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `ListRunsResponse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .run_summary import RunSummary


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ListRunsResponse(Model):
    """The answer of `list_data_quality_ruleset_evaluation_runs`.

    Attributes:
        runs: `Runs` on the wire.
        next_token: Marks where the next page starts.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    runs: list[RunSummary]
    next_token: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.runs = (
            [] if (value := rest.pop("Runs", None)) is None else [RunSummary.from_dict(item, consume) for item in value]
        )
        self.next_token = rest.pop("NextToken", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["Runs"] = [item.to_dict() for item in self.runs]
            if self.next_token is not None:
                wire["NextToken"] = self.next_token
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.runs = self.runs
        other.next_token = self.next_token
        other.additional_properties = self.additional_properties
