# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .create_pipeline import CreatePipeline
from .tag_write_mode import TagWriteMode, read_tag_write_mode


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PipelineRequest(Model):
    """The request body of `upsert_pipeline`.

    Attributes:
        pipeline: What a caller sets on a pipeline.
        tag_write_mode: Which of a pipeline's two tag lists a request writes. One of TAGS, ASSOCIATIONS.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    pipeline: CreatePipeline
    tag_write_mode: TagWriteMode | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.pipeline = (
            missing("PipelineRequest.pipeline")
            if (value := rest.pop("pipeline", None)) is None
            else CreatePipeline.from_dict(value, consume)
        )
        self.tag_write_mode = None if (value := rest.pop("tagWriteMode", None)) is None else read_tag_write_mode(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["pipeline"] = self.pipeline.to_dict()
            if self.tag_write_mode is not None:
                wire["tagWriteMode"] = str(self.tag_write_mode)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.pipeline = self.pipeline
        other.tag_write_mode = self.tag_write_mode
        other.additional_properties = self.additional_properties
