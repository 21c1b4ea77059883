# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssetListing` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, write_number


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssetListing(Model):
    """An asset as a row of the catalog's list, with its scores and counts.

    Attributes:
        asset_id: The asset's id.
        asset_uid: The asset's uid, such as lake.sales.orders.
        name: Its name.
        description: Free text about it.
        asset_type: The type's name, such as TABLE.
        source_type: `sourceType` on the wire.
        assembly_id: The datasource's id.
        assembly_name: The datasource's name.
        parent_id: The id of its parent.
        is_custom: `isCustom` on the wire.
        is_watched: `isWatched` on the wire.
        can_profile: `canProfile` on the wire.
        is_profiled: `isProfiled` on the wire.
        total_rows: `totalRows` on the wire.
        tags_count: `tagsCount` on the wire.
        open_alert_count: `openAlertCount` on the wire.
        open_alert_ids: `openAlertIds` on the wire.
        open_alert_states: `openAlertStates` on the wire.
        quality_score: `qualityScore` on the wire.
        policy_score: `policyScore` on the wire.
        data_quality_policy_count: `dataQualityPolicyCount` on the wire.
        reconciliation_policy_count: `reconciliationPolicyCount` on the wire.
        data_cadence_policy_count: `dataCadencePolicyCount` on the wire.
        data_drift_policy_count: `dataDriftPolicyCount` on the wire.
        schema_drift_policy_count: `schemaDriftPolicyCount` on the wire.
        profile_anomaly_policy_count: `profileAnomalyPolicyCount` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    asset_id: int
    asset_uid: str
    name: str
    description: str | None = None
    asset_type: str | None = None
    """The type's name, such as TABLE."""
    source_type: str | None = None
    assembly_id: int | None = None
    """The datasource's id."""
    assembly_name: str | None = None
    parent_id: int | None = None
    is_custom: bool | None = None
    is_watched: bool | None = None
    can_profile: bool | None = None
    is_profiled: bool | None = None
    total_rows: int | None = None
    tags_count: int | None = None
    open_alert_count: int | None = None
    open_alert_ids: list[int] | None = None
    open_alert_states: list[str] | None = None
    quality_score: float | None = None
    policy_score: float | None = None
    data_quality_policy_count: int | None = None
    reconciliation_policy_count: int | None = None
    data_cadence_policy_count: int | None = None
    data_drift_policy_count: int | None = None
    schema_drift_policy_count: int | None = None
    profile_anomaly_policy_count: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.asset_id = missing("AssetListing.assetId") if (value := rest.pop("assetId", None)) is None else value
        self.asset_uid = missing("AssetListing.assetUid") if (value := rest.pop("assetUid", None)) is None else value
        self.name = missing("AssetListing.name") if (value := rest.pop("name", None)) is None else value
        self.description = rest.pop("description", None)
        self.asset_type = rest.pop("assetType", None)
        self.source_type = rest.pop("sourceType", None)
        self.assembly_id = rest.pop("assemblyId", None)
        self.assembly_name = rest.pop("assemblyName", None)
        self.parent_id = rest.pop("parentId", None)
        self.is_custom = rest.pop("isCustom", None)
        self.is_watched = rest.pop("isWatched", None)
        self.can_profile = rest.pop("canProfile", None)
        self.is_profiled = rest.pop("isProfiled", None)
        self.total_rows = rest.pop("totalRows", None)
        self.tags_count = rest.pop("tagsCount", None)
        self.open_alert_count = rest.pop("openAlertCount", None)
        self.open_alert_ids = rest.pop("openAlertIds", None)
        self.open_alert_states = rest.pop("openAlertStates", None)
        self.quality_score = None if (value := rest.pop("qualityScore", None)) is None else float(value)
        self.policy_score = None if (value := rest.pop("policyScore", None)) is None else float(value)
        self.data_quality_policy_count = rest.pop("dataQualityPolicyCount", None)
        self.reconciliation_policy_count = rest.pop("reconciliationPolicyCount", None)
        self.data_cadence_policy_count = rest.pop("dataCadencePolicyCount", None)
        self.data_drift_policy_count = rest.pop("dataDriftPolicyCount", None)
        self.schema_drift_policy_count = rest.pop("schemaDriftPolicyCount", None)
        self.profile_anomaly_policy_count = rest.pop("profileAnomalyPolicyCount", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["assetId"] = self.asset_id
            wire["assetUid"] = self.asset_uid
            wire["name"] = self.name
            if self.description is not None:
                wire["description"] = self.description
            if self.asset_type is not None:
                wire["assetType"] = self.asset_type
            if self.source_type is not None:
                wire["sourceType"] = self.source_type
            if self.assembly_id is not None:
                wire["assemblyId"] = self.assembly_id
            if self.assembly_name is not None:
                wire["assemblyName"] = self.assembly_name
            if self.parent_id is not None:
                wire["parentId"] = self.parent_id
            if self.is_custom is not None:
                wire["isCustom"] = self.is_custom
            if self.is_watched is not None:
                wire["isWatched"] = self.is_watched
            if self.can_profile is not None:
                wire["canProfile"] = self.can_profile
            if self.is_profiled is not None:
                wire["isProfiled"] = self.is_profiled
            if self.total_rows is not None:
                wire["totalRows"] = self.total_rows
            if self.tags_count is not None:
                wire["tagsCount"] = self.tags_count
            if self.open_alert_count is not None:
                wire["openAlertCount"] = self.open_alert_count
            if self.open_alert_ids is not None:
                wire["openAlertIds"] = self.open_alert_ids
            if self.open_alert_states is not None:
                wire["openAlertStates"] = self.open_alert_states
            if self.quality_score is not None:
                wire["qualityScore"] = write_number(self.quality_score)
            if self.policy_score is not None:
                wire["policyScore"] = write_number(self.policy_score)
            if self.data_quality_policy_count is not None:
                wire["dataQualityPolicyCount"] = self.data_quality_policy_count
            if self.reconciliation_policy_count is not None:
                wire["reconciliationPolicyCount"] = self.reconciliation_policy_count
            if self.data_cadence_policy_count is not None:
                wire["dataCadencePolicyCount"] = self.data_cadence_policy_count
            if self.data_drift_policy_count is not None:
                wire["dataDriftPolicyCount"] = self.data_drift_policy_count
            if self.schema_drift_policy_count is not None:
                wire["schemaDriftPolicyCount"] = self.schema_drift_policy_count
            if self.profile_anomaly_policy_count is not None:
                wire["profileAnomalyPolicyCount"] = self.profile_anomaly_policy_count
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.asset_id = self.asset_id
        other.asset_uid = self.asset_uid
        other.name = self.name
        other.description = self.description
        other.asset_type = self.asset_type
        other.source_type = self.source_type
        other.assembly_id = self.assembly_id
        other.assembly_name = self.assembly_name
        other.parent_id = self.parent_id
        other.is_custom = self.is_custom
        other.is_watched = self.is_watched
        other.can_profile = self.can_profile
        other.is_profiled = self.is_profiled
        other.total_rows = self.total_rows
        other.tags_count = self.tags_count
        other.open_alert_count = self.open_alert_count
        other.open_alert_ids = self.open_alert_ids
        other.open_alert_states = self.open_alert_states
        other.quality_score = self.quality_score
        other.policy_score = self.policy_score
        other.data_quality_policy_count = self.data_quality_policy_count
        other.reconciliation_policy_count = self.reconciliation_policy_count
        other.data_cadence_policy_count = self.data_cadence_policy_count
        other.data_drift_policy_count = self.data_drift_policy_count
        other.schema_drift_policy_count = self.schema_drift_policy_count
        other.profile_anomaly_policy_count = self.profile_anomaly_policy_count
        other.additional_properties = self.additional_properties
