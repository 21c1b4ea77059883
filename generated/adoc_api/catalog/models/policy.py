# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `Policy` model."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .backing_asset import BackingAsset
from .engine_type import EngineType, read_engine_type
from .label import Label
from .policy_tag import PolicyTag
from .policy_type import PolicyType, read_policy_type
from .threshold import Threshold


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Policy(Model):
    """A policy of any type. Which fields name its assets depends on the operation and the type.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        type: DATA_CADENCE is freshness. EQUALITY is a form of reconciliation. One of DATA_QUALITY,
            RECONCILIATION, EQUALITY, DATA_CADENCE, DATA_DRIFT, SCHEMA_DRIFT, PROFILE_ANOMALY, AUTO_ANOMALY.
        description: Free text about it.
        enabled: Whether it is switched on.
        archived: Whether it is archived.
        version: The version number.
        scheduled: Whether it runs on a schedule.
        schedule: `schedule` on the wire.
        time_zone: A time zone's name, such as UTC.
        threshold_level: The scores that count as a success and as a warning. Older servers give them here, not
            in config.
        backing_assets: From the operations that serve every type.
        backing_asset: From a data-quality or freshness look-up.
        left_backing_asset: From a reconciliation look-up.
        right_backing_asset: From a reconciliation look-up.
        tags: Its tags.
        labels: Its labels.
        created_at: When it was created.
        updated_at: When it was last changed.
        engine_type: One of SPARK, JDBC_SQL, POD.
        right_engine_type: Reconciliation only. One of SPARK, JDBC_SQL, POD.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int
    name: str
    type: PolicyType
    description: str | None = None
    enabled: bool | None = None
    archived: bool | None = None
    version: int | None = None
    scheduled: bool | None = None
    schedule: str | None = None
    time_zone: str | None = None
    threshold_level: Threshold | None = None
    backing_assets: list[BackingAsset] | None = None
    """From the operations that serve every type."""
    backing_asset: BackingAsset | None = None
    """From a data-quality or freshness look-up."""
    left_backing_asset: BackingAsset | None = None
    """From a reconciliation look-up."""
    right_backing_asset: BackingAsset | None = None
    """From a reconciliation look-up."""
    tags: list[PolicyTag] | None = None
    labels: list[Label] | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    engine_type: EngineType | None = None
    right_engine_type: EngineType | None = None
    """Reconciliation only."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = missing("Policy.id") if (value := rest.pop("id", None)) is None else value
        self.name = missing("Policy.name") if (value := rest.pop("name", None)) is None else value
        self.type = missing("Policy.type") if (value := rest.pop("type", None)) is None else read_policy_type(value)
        self.description = rest.pop("description", None)
        self.enabled = rest.pop("enabled", None)
        self.archived = rest.pop("archived", None)
        self.version = rest.pop("version", None)
        self.scheduled = rest.pop("scheduled", None)
        self.schedule = rest.pop("schedule", None)
        self.time_zone = rest.pop("timeZone", None)
        self.threshold_level = (
            None if (value := rest.pop("thresholdLevel", None)) is None else Threshold.from_dict(value, consume)
        )
        self.backing_assets = (
            None
            if (value := rest.pop("backingAssets", None)) is None
            else [BackingAsset.from_dict(item, consume) for item in value]
        )
        self.backing_asset = (
            None if (value := rest.pop("backingAsset", None)) is None else BackingAsset.from_dict(value, consume)
        )
        self.left_backing_asset = (
            None if (value := rest.pop("leftBackingAsset", None)) is None else BackingAsset.from_dict(value, consume)
        )
        self.right_backing_asset = (
            None if (value := rest.pop("rightBackingAsset", None)) is None else BackingAsset.from_dict(value, consume)
        )
        self.tags = (
            None
            if (value := rest.pop("tags", None)) is None
            else [PolicyTag.from_dict(item, consume) for item in value]
        )
        self.labels = (
            None if (value := rest.pop("labels", None)) is None else [Label.from_dict(item, consume) for item in value]
        )
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.engine_type = None if (value := rest.pop("engineType", None)) is None else read_engine_type(value)
        self.right_engine_type = (
            None if (value := rest.pop("rightEngineType", None)) is None else read_engine_type(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["id"] = self.id
            wire["name"] = self.name
            wire["type"] = str(self.type)
            if self.description is not None:
                wire["description"] = self.description
            if self.enabled is not None:
                wire["enabled"] = self.enabled
            if self.archived is not None:
                wire["archived"] = self.archived
            if self.version is not None:
                wire["version"] = self.version
            if self.scheduled is not None:
                wire["scheduled"] = self.scheduled
            if self.schedule is not None:
                wire["schedule"] = self.schedule
            if self.time_zone is not None:
                wire["timeZone"] = self.time_zone
            if self.threshold_level is not None:
                wire["thresholdLevel"] = self.threshold_level.to_dict()
            if self.backing_assets is not None:
                wire["backingAssets"] = [item.to_dict() for item in self.backing_assets]
            if self.backing_asset is not None:
                wire["backingAsset"] = self.backing_asset.to_dict()
            if self.left_backing_asset is not None:
                wire["leftBackingAsset"] = self.left_backing_asset.to_dict()
            if self.right_backing_asset is not None:
                wire["rightBackingAsset"] = self.right_backing_asset.to_dict()
            if self.tags is not None:
                wire["tags"] = [item.to_dict() for item in self.tags]
            if self.labels is not None:
                wire["labels"] = [item.to_dict() for item in self.labels]
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            if self.engine_type is not None:
                wire["engineType"] = str(self.engine_type)
            if self.right_engine_type is not None:
                wire["rightEngineType"] = str(self.right_engine_type)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.type = self.type
        other.description = self.description
        other.enabled = self.enabled
        other.archived = self.archived
        other.version = self.version
        other.scheduled = self.scheduled
        other.schedule = self.schedule
        other.time_zone = self.time_zone
        other.threshold_level = self.threshold_level
        other.backing_assets = self.backing_assets
        other.backing_asset = self.backing_asset
        other.left_backing_asset = self.left_backing_asset
        other.right_backing_asset = self.right_backing_asset
        other.tags = self.tags
        other.labels = self.labels
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.engine_type = self.engine_type
        other.right_engine_type = self.right_engine_type
        other.additional_properties = self.additional_properties
