# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .custom_sql_config import CustomSqlConfig
from .reference_asset import ReferenceAsset
from .transform_udf import TransformUdf
from .udf_parameter import UdfParameter


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UdfValidationRequest(Model):
    """Give `assetId`, or `useTestData` with `testData` and `analyticsPipelineId`."""

    asset_id: int | None = None
    use_test_data: bool | None = None
    test_data: str | None = None
    analytics_pipeline_id: int | None = None
    selected_columns: list[str] | None = None
    variables: list[UdfParameter] | None = None
    reference_assets: list[ReferenceAsset] | None = None
    transform_ud_fs: list[TransformUdf] | None = None
    is_custom_sql: bool | None = None
    custom_sql_config: CustomSqlConfig | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.asset_id = rest.pop("assetId", None)
        self.use_test_data = rest.pop("useTestData", None)
        self.test_data = rest.pop("testData", None)
        self.analytics_pipeline_id = rest.pop("analyticsPipelineId", None)
        self.selected_columns = rest.pop("selectedColumns", None)
        self.variables = (
            None if (value := rest.pop("variables", None)) is None else [UdfParameter.from_dict(item) for item in value]
        )
        self.reference_assets = (
            None
            if (value := rest.pop("referenceAssets", None)) is None
            else [ReferenceAsset.from_dict(item) for item in value]
        )
        self.transform_ud_fs = (
            None
            if (value := rest.pop("transformUDFs", None)) is None
            else [TransformUdf.from_dict(item) for item in value]
        )
        self.is_custom_sql = rest.pop("isCustomSql", None)
        self.custom_sql_config = (
            None if (value := rest.pop("customSqlConfig", None)) is None else CustomSqlConfig.from_dict(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            if self.asset_id is not None:
                wire["assetId"] = self.asset_id
            if self.use_test_data is not None:
                wire["useTestData"] = self.use_test_data
            if self.test_data is not None:
                wire["testData"] = self.test_data
            if self.analytics_pipeline_id is not None:
                wire["analyticsPipelineId"] = self.analytics_pipeline_id
            if self.selected_columns is not None:
                wire["selectedColumns"] = self.selected_columns
            if self.variables is not None:
                wire["variables"] = [item.to_dict() for item in self.variables]
            if self.reference_assets is not None:
                wire["referenceAssets"] = [item.to_dict() for item in self.reference_assets]
            if self.transform_ud_fs is not None:
                wire["transformUDFs"] = [item.to_dict() for item in self.transform_ud_fs]
            if self.is_custom_sql is not None:
                wire["isCustomSql"] = self.is_custom_sql
            if self.custom_sql_config is not None:
                wire["customSqlConfig"] = self.custom_sql_config.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
