# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `LineageJob` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class LineageJob(Model):
    """A part of `LineageEvent`.

    Attributes:
        namespace: The scheduler or team that the job belongs to.
        name: The job's name within its namespace.
        facets: Further facts, by the facet's name.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    namespace: str
    """The scheduler or team that the job belongs to."""
    name: str
    """The job's name within its namespace."""
    facets: dict[str, Any] | None = None
    """Further facts, by the facet's name."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.namespace = missing("LineageJob.namespace") if (value := rest.pop("namespace", None)) is None else value
        self.name = missing("LineageJob.name") if (value := rest.pop("name", None)) is None else value
        self.facets = rest.pop("facets", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["namespace"] = self.namespace
        wire["name"] = self.name
        if self.facets is not None:
            wire["facets"] = self.facets
        return wire

    def _copy_to(self, other: Any) -> None:
        other.namespace = self.namespace
        other.name = self.name
        other.facets = self.facets
        other.additional_properties = self.additional_properties
