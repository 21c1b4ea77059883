# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `BatchGetRunsRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class BatchGetRunsRequest(Model):
    """The request body of `batch_get_data_quality_ruleset_evaluation_run`.

    Attributes:
        run_ids: At most 100 items.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    run_ids: list[str]
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.run_ids = [] if (value := rest.pop("RunIds", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["RunIds"] = self.run_ids
        return wire

    def _copy_to(self, other: Any) -> None:
        other.run_ids = self.run_ids
        other.additional_properties = self.additional_properties
