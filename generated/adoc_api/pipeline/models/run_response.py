# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .pipeline_run import PipelineRun


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RunResponse(Model):
    run: PipelineRun
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.run = (
            missing("RunResponse.run") if (value := rest.pop("run", None)) is None else PipelineRun.from_dict(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["run"] = self.run.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.run = self.run
        other.additional_properties = self.additional_properties
