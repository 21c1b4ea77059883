# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `RunFilter` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time
from .data_source import DataSource


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RunFilter(Model):
    """A part of `ListRunsRequest`.

    Attributes:
        data_source: A table, in one of two forms.
        ruleset_name: The ruleset's name.
        started_after: Only what started after this time.
        started_before: Only what started before this time.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    data_source: DataSource
    ruleset_name: str | None = None
    started_after: datetime | None = None
    started_before: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.data_source = (
            missing("RunFilter.DataSource")
            if (value := rest.pop("DataSource", None)) is None
            else DataSource.from_dict(value, consume)
        )
        self.ruleset_name = rest.pop("RulesetName", None)
        self.started_after = None if (value := rest.pop("StartedAfter", None)) is None else read_time(value)
        self.started_before = None if (value := rest.pop("StartedBefore", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["DataSource"] = self.data_source.to_dict()
            if self.ruleset_name is not None:
                wire["RulesetName"] = self.ruleset_name
            if self.started_after is not None:
                wire["StartedAfter"] = self.started_after.timestamp()
            if self.started_before is not None:
                wire["StartedBefore"] = self.started_before.timestamp()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.data_source = self.data_source
        other.ruleset_name = self.ruleset_name
        other.started_after = self.started_after
        other.started_before = self.started_before
        other.additional_properties = self.additional_properties
