# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .page_info import PageInfo
from .schema_drift_execution import SchemaDriftExecution


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SchemaDriftExecutionPage(Model):
    executions: list[SchemaDriftExecution]
    meta: PageInfo | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.executions = (
            []
            if (value := rest.pop("executions", None)) is None
            else [SchemaDriftExecution.from_dict(item) for item in value]
        )
        self.meta = None if (value := rest.pop("meta", None)) is None else PageInfo.from_dict(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["executions"] = [item.to_dict() for item in self.executions]
            if self.meta is not None:
                wire["meta"] = self.meta.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
