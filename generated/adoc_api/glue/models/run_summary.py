# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `RunSummary` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time
from .data_source import DataSource
from .run_status import RunStatus, read_run_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RunSummary(Model):
    """What a list says of a run. It names no rulesets and no results.

    Attributes:
        run_id: The run's id.
        status: Its status. One of STARTING, RUNNING, STOPPING, STOPPED, SUCCEEDED, FAILED, TIMEOUT.
        started_on: When it started.
        data_source: A table, in one of two forms.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    run_id: str | None = None
    status: RunStatus | None = None
    started_on: datetime | None = None
    data_source: DataSource | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.run_id = rest.pop("RunId", None)
        self.status = None if (value := rest.pop("Status", None)) is None else read_run_status(value)
        self.started_on = None if (value := rest.pop("StartedOn", None)) is None else read_time(value)
        self.data_source = (
            None if (value := rest.pop("DataSource", None)) is None else DataSource.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.run_id is not None:
                wire["RunId"] = self.run_id
            if self.status is not None:
                wire["Status"] = str(self.status)
            if self.started_on is not None:
                wire["StartedOn"] = self.started_on.timestamp()
            if self.data_source is not None:
                wire["DataSource"] = self.data_source.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.run_id = self.run_id
        other.status = self.status
        other.started_on = self.started_on
        other.data_source = self.data_source
        other.additional_properties = self.additional_properties
