# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ExecutionSummary` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number
from .execution_status import ExecutionStatus, read_execution_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ExecutionSummary(Model):
    """The totals of an execution.

    Attributes:
        status: The last five are final. One of STARTED, WAITING, RUNNING, ANOMALY_DETECTION, EXECUTION_RESULT,
            SUCCESSFUL, WARNING, ERRORED, ABORTED, SKIPPED.
        description: Free text about it.
        quality_score: From 0 to 100.
        success_count: `successCount` on the wire.
        failure_count: `failureCount` on the wire.
        rows: `rows` on the wire.
        failed_rows: The number of rows that failed.
        warning_rows: `warningRows` on the wire.
        left_rows: Reconciliation only.
        right_rows: Reconciliation only.
        left_rows_scanned: A row-count reconciliation has this in place of leftRows.
        right_rows_scanned: The number of rows that were read on the right side.
        rca: Root causes, as one object or a list of them.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    status: ExecutionStatus | None = None
    description: str | None = None
    quality_score: float | None = None
    """From 0 to 100."""
    success_count: int | None = None
    failure_count: int | None = None
    rows: int | None = None
    failed_rows: int | None = None
    warning_rows: int | None = None
    left_rows: int | None = None
    """Reconciliation only."""
    right_rows: int | None = None
    """Reconciliation only."""
    left_rows_scanned: int | None = None
    """A row-count reconciliation has this in place of leftRows."""
    right_rows_scanned: int | None = None
    rca: Any = None
    """Root causes, as one object or a list of them."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.status = None if (value := rest.pop("status", None)) is None else read_execution_status(value)
        self.description = rest.pop("description", None)
        self.quality_score = None if (value := rest.pop("qualityScore", None)) is None else float(value)
        self.success_count = rest.pop("successCount", None)
        self.failure_count = rest.pop("failureCount", None)
        self.rows = rest.pop("rows", None)
        self.failed_rows = rest.pop("failedRows", None)
        self.warning_rows = rest.pop("warningRows", None)
        self.left_rows = rest.pop("leftRows", None)
        self.right_rows = rest.pop("rightRows", None)
        self.left_rows_scanned = rest.pop("leftRowsScanned", None)
        self.right_rows_scanned = rest.pop("rightRowsScanned", None)
        self.rca = rest.pop("rca", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.status is not None:
                wire["status"] = str(self.status)
            if self.description is not None:
                wire["description"] = self.description
            if self.quality_score is not None:
                wire["qualityScore"] = write_number(self.quality_score)
            if self.success_count is not None:
                wire["successCount"] = self.success_count
            if self.failure_count is not None:
                wire["failureCount"] = self.failure_count
            if self.rows is not None:
                wire["rows"] = self.rows
            if self.failed_rows is not None:
                wire["failedRows"] = self.failed_rows
            if self.warning_rows is not None:
                wire["warningRows"] = self.warning_rows
            if self.left_rows is not None:
                wire["leftRows"] = self.left_rows
            if self.right_rows is not None:
                wire["rightRows"] = self.right_rows
            if self.left_rows_scanned is not None:
                wire["leftRowsScanned"] = self.left_rows_scanned
            if self.right_rows_scanned is not None:
                wire["rightRowsScanned"] = self.right_rows_scanned
            if self.rca is not None:
                wire["rca"] = self.rca
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.status = self.status
        other.description = self.description
        other.quality_score = self.quality_score
        other.success_count = self.success_count
        other.failure_count = self.failure_count
        other.rows = self.rows
        other.failed_rows = self.failed_rows
        other.warning_rows = self.warning_rows
        other.left_rows = self.left_rows
        other.right_rows = self.right_rows
        other.left_rows_scanned = self.left_rows_scanned
        other.right_rows_scanned = self.right_rows_scanned
        other.rca = self.rca
        other.additional_properties = self.additional_properties
