# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineSummary` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .pipeline_metadata import PipelineMetadata


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PipelineSummary(Model):
    """A part of `PipelineListing`.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        uid: Absent before server 26.5.
        meta: Who looks after a pipeline or a job, and where its code is.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    name: str
    uid: str | None = None
    """Absent before server 26.5."""
    meta: PipelineMetadata | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("PipelineSummary.id") if (value := rest.pop("id", None)) is None else value
        self.name = missing("PipelineSummary.name") if (value := rest.pop("name", None)) is None else value
        self.uid = rest.pop("uid", None)
        self.meta = None if (value := rest.pop("meta", None)) is None else PipelineMetadata.from_dict(value, consume)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["id"] = self.id
            wire["name"] = self.name
            if self.uid is not None:
                wire["uid"] = self.uid
            if self.meta is not None:
                wire["meta"] = self.meta.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.uid = self.uid
        other.meta = self.meta
        other.additional_properties = self.additional_properties
