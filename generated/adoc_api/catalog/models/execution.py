# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Execution` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .execution_mode import ExecutionMode, read_execution_mode
from .execution_status import ExecutionStatus, read_execution_status
from .policy_execution_type import PolicyExecutionType, read_policy_execution_type
from .policy_type import PolicyType, read_policy_type
from .threshold import Threshold


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Execution(Model):
    """One run of a policy.

    Attributes:
        id: The id that the server gave it.
        execution_status: How far it has got. One of STARTED, WAITING, RUNNING, ANOMALY_DETECTION,
            EXECUTION_RESULT, SUCCESSFUL, WARNING, ERRORED, ABORTED, SKIPPED.
        rule_id: The policy's id.
        rule_name: `ruleName` on the wire.
        rule_type: DATA_CADENCE is freshness. EQUALITY is a form of reconciliation. One of DATA_QUALITY,
            RECONCILIATION, EQUALITY, DATA_CADENCE, DATA_DRIFT, SCHEMA_DRIFT, PROFILE_ANOMALY, AUTO_ANOMALY.
        rule_version: `ruleVersion` on the wire.
        execution_type: Every row, the rows since the last incremental run, or the rows that a marker selects.
            One of FULL, INCREMENTAL, SELECTIVE.
        execution_mode: One of MANUAL, SCHEDULED, WEBHOOK, API.
        result_status: The verdict on the data. One of STARTED, WAITING, RUNNING, ANOMALY_DETECTION,
            EXECUTION_RESULT, SUCCESSFUL, WARNING, ERRORED, ABORTED, SKIPPED.
        execution_error: `executionError` on the wire.
        threshold_level: The scores that count as a success and as a warning. Older servers give them here, not
            in config.
        marker_config: Says which rows are read.
        left_marker_config: Reconciliation only.
        right_marker_config: Reconciliation only.
        last_marker: `lastMarker` on the wire.
        started_at: When it started.
        finished_at: When it finished.
        data_persistence_enabled: Whether the good and bad rows were written to your own storage.
        persistence_path: A folder, or the storage settings as JSON text.
        result_persistence_path: Where each kind of row was written, under keys such as goodDataLocation.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    execution_status: ExecutionStatus
    """How far it has got."""
    rule_id: int | None = None
    """The policy's id."""
    rule_name: str | None = None
    rule_type: PolicyType | None = None
    rule_version: int | None = None
    execution_type: PolicyExecutionType | None = None
    execution_mode: ExecutionMode | None = None
    result_status: ExecutionStatus | None = None
    """The verdict on the data."""
    execution_error: str | None = None
    threshold_level: Threshold | None = None
    marker_config: dict[str, Any] | None = None
    left_marker_config: dict[str, Any] | None = None
    """Reconciliation only."""
    right_marker_config: dict[str, Any] | None = None
    """Reconciliation only."""
    last_marker: dict[str, Any] | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    data_persistence_enabled: bool | None = None
    """Whether the good and bad rows were written to your own storage."""
    persistence_path: str | None = None
    """A folder, or the storage settings as JSON text."""
    result_persistence_path: dict[str, str] | None = None
    """Where each kind of row was written, under keys such as goodDataLocation."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("Execution.id") if (value := rest.pop("id", None)) is None else value
        self.execution_status = (
            missing("Execution.executionStatus")
            if (value := rest.pop("executionStatus", None)) is None
            else read_execution_status(value)
        )
        self.rule_id = rest.pop("ruleId", None)
        self.rule_name = rest.pop("ruleName", None)
        self.rule_type = None if (value := rest.pop("ruleType", None)) is None else read_policy_type(value)
        self.rule_version = rest.pop("ruleVersion", None)
        self.execution_type = (
            None if (value := rest.pop("executionType", None)) is None else read_policy_execution_type(value)
        )
        self.execution_mode = None if (value := rest.pop("executionMode", None)) is None else read_execution_mode(value)
        self.result_status = None if (value := rest.pop("resultStatus", None)) is None else read_execution_status(value)
        self.execution_error = rest.pop("executionError", None)
        self.threshold_level = (
            None if (value := rest.pop("thresholdLevel", None)) is None else Threshold.from_dict(value, consume)
        )
        self.marker_config = rest.pop("markerConfig", None)
        self.left_marker_config = rest.pop("leftMarkerConfig", None)
        self.right_marker_config = rest.pop("rightMarkerConfig", None)
        self.last_marker = rest.pop("lastMarker", None)
        self.started_at = None if (value := rest.pop("startedAt", None)) is None else read_time(value)
        self.finished_at = None if (value := rest.pop("finishedAt", None)) is None else read_time(value)
        self.data_persistence_enabled = rest.pop("dataPersistenceEnabled", None)
        self.persistence_path = rest.pop("persistencePath", None)
        self.result_persistence_path = rest.pop("resultPersistencePath", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["id"] = self.id
            wire["executionStatus"] = str(self.execution_status)
            if self.rule_id is not None:
                wire["ruleId"] = self.rule_id
            if self.rule_name is not None:
                wire["ruleName"] = self.rule_name
            if self.rule_type is not None:
                wire["ruleType"] = str(self.rule_type)
            if self.rule_version is not None:
                wire["ruleVersion"] = self.rule_version
            if self.execution_type is not None:
                wire["executionType"] = str(self.execution_type)
            if self.execution_mode is not None:
                wire["executionMode"] = str(self.execution_mode)
            if self.result_status is not None:
                wire["resultStatus"] = str(self.result_status)
            if self.execution_error is not None:
                wire["executionError"] = self.execution_error
            if self.threshold_level is not None:
                wire["thresholdLevel"] = self.threshold_level.to_dict()
            if self.marker_config is not None:
                wire["markerConfig"] = self.marker_config
            if self.left_marker_config is not None:
                wire["leftMarkerConfig"] = self.left_marker_config
            if self.right_marker_config is not None:
                wire["rightMarkerConfig"] = self.right_marker_config
            if self.last_marker is not None:
                wire["lastMarker"] = self.last_marker
            if self.started_at is not None:
                wire["startedAt"] = write_time(self.started_at)
            if self.finished_at is not None:
                wire["finishedAt"] = write_time(self.finished_at)
            if self.data_persistence_enabled is not None:
                wire["dataPersistenceEnabled"] = self.data_persistence_enabled
            if self.persistence_path is not None:
                wire["persistencePath"] = self.persistence_path
            if self.result_persistence_path is not None:
                wire["resultPersistencePath"] = self.result_persistence_path
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.execution_status = self.execution_status
        other.rule_id = self.rule_id
        other.rule_name = self.rule_name
        other.rule_type = self.rule_type
        other.rule_version = self.rule_version
        other.execution_type = self.execution_type
        other.execution_mode = self.execution_mode
        other.result_status = self.result_status
        other.execution_error = self.execution_error
        other.threshold_level = self.threshold_level
        other.marker_config = self.marker_config
        other.left_marker_config = self.left_marker_config
        other.right_marker_config = self.right_marker_config
        other.last_marker = self.last_marker
        other.started_at = self.started_at
        other.finished_at = self.finished_at
        other.data_persistence_enabled = self.data_persistence_enabled
        other.persistence_path = self.persistence_path
        other.result_persistence_path = self.result_persistence_path
        other.additional_properties = self.additional_properties
