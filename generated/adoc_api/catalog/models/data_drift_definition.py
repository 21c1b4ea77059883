# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DataDriftDefinition` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .backing_asset import BackingAsset
from .engine_type import EngineType, read_engine_type
from .job_schedule import JobSchedule
from .label import Label
from .notification_settings import NotificationSettings
from .policy_group import PolicyGroup
from .policy_tag import PolicyTag
from .policy_type import PolicyType, read_policy_type
from .resource_strategy_type import ResourceStrategyType, read_resource_strategy_type
from .spark_resource_config import SparkResourceConfig
from .threshold import Threshold


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataDriftDefinition(Model):
    """The settings of a data-drift policy.

    Attributes:
        name: Its name.
        backing_asset: Ties a policy to an asset.
        interval: How far back the profile to compare with lies, such as 10d.
        id: Only in an update.
        type: DATA_CADENCE is freshness. EQUALITY is a form of reconciliation. One of DATA_QUALITY,
            RECONCILIATION, EQUALITY, DATA_CADENCE, DATA_DRIFT, SCHEMA_DRIFT, PROFILE_ANOMALY, AUTO_ANOMALY.
        description: Free text about it.
        enabled: Whether it is switched on.
        threshold_level: The scores that count as a success and as a warning. Older servers give them here, not
            in config.
        policy_score_strategy: RULES lets the worst rule decide, and WEIGHTAGE the weighted score. There is also
            CUSTOM.
        include_in_quality_score: `includeInQualityScore` on the wire.
        treat_zero_rows_as_success: `treatZeroRowsAsSuccess` on the wire.
        sub_type: ASSET, or SQL for a policy on a query.
        scheduled: Whether it runs on a schedule.
        schedule: A cron expression.
        time_zone: A time zone's name, such as UTC.
        job_schedule: `jobSchedule` on the wire.
        execution_timeout_in_minutes: `executionTimeoutInMinutes` on the wire.
        total_execution_timeout_in_minutes: `totalExecutionTimeoutInMinutes` on the wire.
        auto_retry_enabled: `autoRetryEnabled` on the wire.
        notification_channels: Who is told of a policy's results, and when.
        tags: Its tags.
        labels: Its labels.
        policy_groups: `policyGroups` on the wire.
        engine_type: One of SPARK, JDBC_SQL, POD.
        resource_strategy_type: A size from the tenant's inventory, or the request's own sparkResourceConfig.
            One of INVENTORY, CUSTOM.
        selected_resource_inventory: A size, such as Medium.
        spark_resource_config: The compute to run on. Fill in the part for your kind of cluster.
        version: The version number.
        archived: Whether it is archived.
        archival_reason: `archivalReason` on the wire.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    name: str
    backing_asset: BackingAsset
    interval: str
    """How far back the profile to compare with lies, such as 10d."""
    id: int | None = None
    """Only in an update."""
    type: PolicyType | None = None
    description: str | None = None
    enabled: bool | None = None
    threshold_level: Threshold | None = None
    policy_score_strategy: str | None = None
    """RULES lets the worst rule decide, and WEIGHTAGE the weighted score. There is also CUSTOM."""
    include_in_quality_score: bool | None = None
    treat_zero_rows_as_success: bool | None = None
    sub_type: str | None = None
    """ASSET, or SQL for a policy on a query."""
    scheduled: bool | None = None
    schedule: str | None = None
    """A cron expression."""
    time_zone: str | None = None
    job_schedule: JobSchedule | None = None
    execution_timeout_in_minutes: int | None = None
    total_execution_timeout_in_minutes: int | None = None
    auto_retry_enabled: bool | None = None
    notification_channels: NotificationSettings | None = None
    tags: list[PolicyTag] | None = None
    labels: list[Label] | None = None
    policy_groups: list[PolicyGroup] | None = None
    engine_type: EngineType | None = None
    resource_strategy_type: ResourceStrategyType | None = None
    selected_resource_inventory: str | None = None
    """A size, such as Medium."""
    spark_resource_config: SparkResourceConfig | None = None
    version: int | None = None
    archived: bool | None = None
    archival_reason: str | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.name = missing("DataDriftDefinition.name") if (value := rest.pop("name", None)) is None else value
        self.backing_asset = (
            missing("DataDriftDefinition.backingAsset")
            if (value := rest.pop("backingAsset", None)) is None
            else BackingAsset.from_dict(value, consume)
        )
        self.interval = (
            missing("DataDriftDefinition.interval") if (value := rest.pop("interval", None)) is None else value
        )
        self.id = rest.pop("id", None)
        self.type = None if (value := rest.pop("type", None)) is None else read_policy_type(value)
        self.description = rest.pop("description", None)
        self.enabled = rest.pop("enabled", None)
        self.threshold_level = (
            None if (value := rest.pop("thresholdLevel", None)) is None else Threshold.from_dict(value, consume)
        )
        self.policy_score_strategy = rest.pop("policyScoreStrategy", None)
        self.include_in_quality_score = rest.pop("includeInQualityScore", None)
        self.treat_zero_rows_as_success = rest.pop("treatZeroRowsAsSuccess", None)
        self.sub_type = rest.pop("subType", None)
        self.scheduled = rest.pop("scheduled", None)
        self.schedule = rest.pop("schedule", None)
        self.time_zone = rest.pop("timeZone", None)
        self.job_schedule = (
            None if (value := rest.pop("jobSchedule", None)) is None else JobSchedule.from_dict(value, consume)
        )
        self.execution_timeout_in_minutes = rest.pop("executionTimeoutInMinutes", None)
        self.total_execution_timeout_in_minutes = rest.pop("totalExecutionTimeoutInMinutes", None)
        self.auto_retry_enabled = rest.pop("autoRetryEnabled", None)
        self.notification_channels = (
            None
            if (value := rest.pop("notificationChannels", None)) is None
            else NotificationSettings.from_dict(value, consume)
        )
        self.tags = (
            None
            if (value := rest.pop("tags", None)) is None
            else [PolicyTag.from_dict(item, consume) for item in value]
        )
        self.labels = (
            None if (value := rest.pop("labels", None)) is None else [Label.from_dict(item, consume) for item in value]
        )
        self.policy_groups = (
            None
            if (value := rest.pop("policyGroups", None)) is None
            else [PolicyGroup.from_dict(item, consume) for item in value]
        )
        self.engine_type = None if (value := rest.pop("engineType", None)) is None else read_engine_type(value)
        self.resource_strategy_type = (
            None if (value := rest.pop("resourceStrategyType", None)) is None else read_resource_strategy_type(value)
        )
        self.selected_resource_inventory = rest.pop("selectedResourceInventory", None)
        self.spark_resource_config = (
            None
            if (value := rest.pop("sparkResourceConfig", None)) is None
            else SparkResourceConfig.from_dict(value, consume)
        )
        self.version = rest.pop("version", None)
        self.archived = rest.pop("archived", None)
        self.archival_reason = rest.pop("archivalReason", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["name"] = self.name
            wire["backingAsset"] = self.backing_asset.to_dict()
            wire["interval"] = self.interval
            if self.id is not None:
                wire["id"] = self.id
            if self.type is not None:
                wire["type"] = str(self.type)
            if self.description is not None:
                wire["description"] = self.description
            if self.enabled is not None:
                wire["enabled"] = self.enabled
            if self.threshold_level is not None:
                wire["thresholdLevel"] = self.threshold_level.to_dict()
            if self.policy_score_strategy is not None:
                wire["policyScoreStrategy"] = self.policy_score_strategy
            if self.include_in_quality_score is not None:
                wire["includeInQualityScore"] = self.include_in_quality_score
            if self.treat_zero_rows_as_success is not None:
                wire["treatZeroRowsAsSuccess"] = self.treat_zero_rows_as_success
            if self.sub_type is not None:
                wire["subType"] = self.sub_type
            if self.scheduled is not None:
                wire["scheduled"] = self.scheduled
            if self.schedule is not None:
                wire["schedule"] = self.schedule
            if self.time_zone is not None:
                wire["timeZone"] = self.time_zone
            if self.job_schedule is not None:
                wire["jobSchedule"] = self.job_schedule.to_dict()
            if self.execution_timeout_in_minutes is not None:
                wire["executionTimeoutInMinutes"] = self.execution_timeout_in_minutes
            if self.total_execution_timeout_in_minutes is not None:
                wire["totalExecutionTimeoutInMinutes"] = self.total_execution_timeout_in_minutes
            if self.auto_retry_enabled is not None:
                wire["autoRetryEnabled"] = self.auto_retry_enabled
            if self.notification_channels is not None:
                wire["notificationChannels"] = self.notification_channels.to_dict()
            if self.tags is not None:
                wire["tags"] = [item.to_dict() for item in self.tags]
            if self.labels is not None:
                wire["labels"] = [item.to_dict() for item in self.labels]
            if self.policy_groups is not None:
                wire["policyGroups"] = [item.to_dict() for item in self.policy_groups]
            if self.engine_type is not None:
                wire["engineType"] = str(self.engine_type)
            if self.resource_strategy_type is not None:
                wire["resourceStrategyType"] = str(self.resource_strategy_type)
            if self.selected_resource_inventory is not None:
                wire["selectedResourceInventory"] = self.selected_resource_inventory
            if self.spark_resource_config is not None:
                wire["sparkResourceConfig"] = self.spark_resource_config.to_dict()
            if self.version is not None:
                wire["version"] = self.version
            if self.archived is not None:
                wire["archived"] = self.archived
            if self.archival_reason is not None:
                wire["archivalReason"] = self.archival_reason
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.name = self.name
        other.backing_asset = self.backing_asset
        other.interval = self.interval
        other.id = self.id
        other.type = self.type
        other.description = self.description
        other.enabled = self.enabled
        other.threshold_level = self.threshold_level
        other.policy_score_strategy = self.policy_score_strategy
        other.include_in_quality_score = self.include_in_quality_score
        other.treat_zero_rows_as_success = self.treat_zero_rows_as_success
        other.sub_type = self.sub_type
        other.scheduled = self.scheduled
        other.schedule = self.schedule
        other.time_zone = self.time_zone
        other.job_schedule = self.job_schedule
        other.execution_timeout_in_minutes = self.execution_timeout_in_minutes
        other.total_execution_timeout_in_minutes = self.total_execution_timeout_in_minutes
        other.auto_retry_enabled = self.auto_retry_enabled
        other.notification_channels = self.notification_channels
        other.tags = self.tags
        other.labels = self.labels
        other.policy_groups = self.policy_groups
        other.engine_type = self.engine_type
        other.resource_strategy_type = self.resource_strategy_type
        other.selected_resource_inventory = self.selected_resource_inventory
        other.spark_resource_config = self.spark_resource_config
        other.version = self.version
        other.archived = self.archived
        other.archival_reason = self.archival_reason
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
