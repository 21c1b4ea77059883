# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `SchemaDriftMeasurement` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import read_time, write_time
from .schema_changes import SchemaChanges


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class SchemaDriftMeasurement(Model):
    """What one rule found.

    Attributes:
        id: The id that the server gave it.
        rule_item_id: The id of the rule within its policy.
        execution_id: The execution's id.
        result: `result` on the wire.
        error: What went wrong.
        started_at: When it started.
        finished_at: When it finished.
        drift: What differs between two snapshots.
        left_snapshot: `leftSnapshot` on the wire.
        right_snapshot: `rightSnapshot` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    rule_item_id: int | None = None
    execution_id: int | None = None
    result: str | None = None
    error: str | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    drift: SchemaChanges | None = None
    left_snapshot: str | None = None
    right_snapshot: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.rule_item_id = rest.pop("ruleItemId", None)
        self.execution_id = rest.pop("executionId", None)
        self.result = rest.pop("result", None)
        self.error = rest.pop("error", None)
        self.started_at = None if (value := rest.pop("startedAt", None)) is None else read_time(value)
        self.finished_at = None if (value := rest.pop("finishedAt", None)) is None else read_time(value)
        self.drift = None if (value := rest.pop("drift", None)) is None else SchemaChanges.from_dict(value, consume)
        self.left_snapshot = rest.pop("leftSnapshot", None)
        self.right_snapshot = rest.pop("rightSnapshot", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.id is not None:
                wire["id"] = self.id
            if self.rule_item_id is not None:
                wire["ruleItemId"] = self.rule_item_id
            if self.execution_id is not None:
                wire["executionId"] = self.execution_id
            if self.result is not None:
                wire["result"] = self.result
            if self.error is not None:
                wire["error"] = self.error
            if self.started_at is not None:
                wire["startedAt"] = write_time(self.started_at)
            if self.finished_at is not None:
                wire["finishedAt"] = write_time(self.finished_at)
            if self.drift is not None:
                wire["drift"] = self.drift.to_dict()
            if self.left_snapshot is not None:
                wire["leftSnapshot"] = self.left_snapshot
            if self.right_snapshot is not None:
                wire["rightSnapshot"] = self.right_snapshot
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.rule_item_id = self.rule_item_id
        other.execution_id = self.execution_id
        other.result = self.result
        other.error = self.error
        other.started_at = self.started_at
        other.finished_at = self.finished_at
        other.drift = self.drift
        other.left_snapshot = self.left_snapshot
        other.right_snapshot = self.right_snapshot
        other.additional_properties = self.additional_properties
