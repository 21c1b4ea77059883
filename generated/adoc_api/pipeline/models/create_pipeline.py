# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `CreatePipeline` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .pipeline_metadata import PipelineMetadata
from .pipeline_source_type import PipelineSourceType, read_pipeline_source_type
from .pipeline_tag import PipelineTag
from .scheduler_type import SchedulerType, read_scheduler_type
from .tag_detail import TagDetail


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CreatePipeline(Model):
    """What a caller sets on a pipeline.

    Attributes:
        uid: Your own lasting key for the pipeline.
        name: Its name.
        description: Free text about it.
        meta: Who looks after a pipeline or a job, and where its code is.
        context: Any JSON of your own.
        source_type: One of AIRFLOW, AZURE_DATA_FACTORY, TRINO, OTHERS, AUTOSYS, SPARK, DBT, FIVETRAN,
            SNAPLOGIC, HVR, AWS_STEP_FUNCTIONS.
        tags: Written when tagWriteMode is TAGS.
        tag_associations: Written when tagWriteMode is ASSOCIATIONS.
        enabled: Whether it is switched on.
        interrupt: `interrupt` on the wire.
        scheduled: Whether it runs on a schedule.
        schedule: `schedule` on the wire.
        scheduler_type: One of INTERNAL, EXTERNAL.
        notification_channels: `notificationChannels` on the wire.
        pipeline_baseline_metric: `pipelineBaselineMetric` on the wire.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    uid: str
    """Your own lasting key for the pipeline."""
    name: str
    description: str | None = None
    meta: PipelineMetadata | None = None
    context: dict[str, Any] | None = None
    """Any JSON of your own."""
    source_type: PipelineSourceType | None = attrs.field(kw_only=True, default=None)
    tags: list[PipelineTag] | None = attrs.field(kw_only=True, default=None)
    """Written when tagWriteMode is TAGS."""
    tag_associations: list[TagDetail] | None = attrs.field(kw_only=True, default=None)
    """Written when tagWriteMode is ASSOCIATIONS."""
    enabled: bool | None = attrs.field(kw_only=True, default=None)
    interrupt: bool | None = attrs.field(kw_only=True, default=None)
    scheduled: bool | None = attrs.field(kw_only=True, default=None)
    schedule: str | None = attrs.field(kw_only=True, default=None)
    scheduler_type: SchedulerType | None = attrs.field(kw_only=True, default=None)
    notification_channels: dict[str, Any] | None = attrs.field(kw_only=True, default=None)
    pipeline_baseline_metric: dict[str, Any] | None = attrs.field(kw_only=True, default=None)
    created_at: datetime | None = attrs.field(kw_only=True, default=None)
    updated_at: datetime | None = attrs.field(kw_only=True, default=None)
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.uid = missing("CreatePipeline.uid") if (value := rest.pop("uid", None)) is None else value
        self.name = missing("CreatePipeline.name") if (value := rest.pop("name", None)) is None else value
        self.description = rest.pop("description", None)
        self.meta = None if (value := rest.pop("meta", None)) is None else PipelineMetadata.from_dict(value, consume)
        self.context = rest.pop("context", None)
        self.source_type = None if (value := rest.pop("sourceType", None)) is None else read_pipeline_source_type(value)
        self.tags = (
            None
            if (value := rest.pop("tags", None)) is None
            else [PipelineTag.from_dict(item, consume) for item in value]
        )
        self.tag_associations = (
            None
            if (value := rest.pop("tagAssociations", None)) is None
            else [TagDetail.from_dict(item, consume) for item in value]
        )
        self.enabled = rest.pop("enabled", None)
        self.interrupt = rest.pop("interrupt", None)
        self.scheduled = rest.pop("scheduled", None)
        self.schedule = rest.pop("schedule", None)
        self.scheduler_type = None if (value := rest.pop("schedulerType", None)) is None else read_scheduler_type(value)
        self.notification_channels = rest.pop("notificationChannels", None)
        self.pipeline_baseline_metric = rest.pop("pipelineBaselineMetric", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["uid"] = self.uid
            wire["name"] = self.name
            if self.description is not None:
                wire["description"] = self.description
            if self.meta is not None:
                wire["meta"] = self.meta.to_dict()
            if self.context is not None:
                wire["context"] = self.context
            if self.source_type is not None:
                wire["sourceType"] = str(self.source_type)
            if self.tags is not None:
                wire["tags"] = [item.to_dict() for item in self.tags]
            if self.tag_associations is not None:
                wire["tagAssociations"] = [item.to_dict() for item in self.tag_associations]
            if self.enabled is not None:
                wire["enabled"] = self.enabled
            if self.interrupt is not None:
                wire["interrupt"] = self.interrupt
            if self.scheduled is not None:
                wire["scheduled"] = self.scheduled
            if self.schedule is not None:
                wire["schedule"] = self.schedule
            if self.scheduler_type is not None:
                wire["schedulerType"] = str(self.scheduler_type)
            if self.notification_channels is not None:
                wire["notificationChannels"] = self.notification_channels
            if self.pipeline_baseline_metric is not None:
                wire["pipelineBaselineMetric"] = self.pipeline_baseline_metric
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.uid = self.uid
        other.name = self.name
        other.description = self.description
        other.meta = self.meta
        other.context = self.context
        other.source_type = self.source_type
        other.tags = self.tags
        other.tag_associations = self.tag_associations
        other.enabled = self.enabled
        other.interrupt = self.interrupt
        other.scheduled = self.scheduled
        other.schedule = self.schedule
        other.scheduler_type = self.scheduler_type
        other.notification_channels = self.notification_channels
        other.pipeline_baseline_metric = self.pipeline_baseline_metric
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
