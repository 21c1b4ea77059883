# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UdfValidationRequest` model."""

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
    """Give `assetId`, or `useTestData` with `testData` and `analyticsPipelineId`.

    Attributes:
        asset_id: The asset's id.
        use_test_data: `useTestData` on the wire.
        test_data: `testData` on the wire.
        analytics_pipeline_id: `analyticsPipelineId` on the wire.
        selected_columns: `selectedColumns` on the wire.
        variables: `variables` on the wire.
        reference_assets: `referenceAssets` on the wire.
        transform_ud_fs: `transformUDFs` on the wire.
        is_custom_sql: `isCustomSql` on the wire.
        custom_sql_config: The query of a policy whose subType is SQL.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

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
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.asset_id = rest.pop("assetId", None)
        self.use_test_data = rest.pop("useTestData", None)
        self.test_data = rest.pop("testData", None)
        self.analytics_pipeline_id = rest.pop("analyticsPipelineId", None)
        self.selected_columns = rest.pop("selectedColumns", None)
        self.variables = (
            None
            if (value := rest.pop("variables", None)) is None
            else [UdfParameter.from_dict(item, consume) for item in value]
        )
        self.reference_assets = (
            None
            if (value := rest.pop("referenceAssets", None)) is None
            else [ReferenceAsset.from_dict(item, consume) for item in value]
        )
        self.transform_ud_fs = (
            None
            if (value := rest.pop("transformUDFs", None)) is None
            else [TransformUdf.from_dict(item, consume) for item in value]
        )
        self.is_custom_sql = rest.pop("isCustomSql", None)
        self.custom_sql_config = (
            None if (value := rest.pop("customSqlConfig", None)) is None else CustomSqlConfig.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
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
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.asset_id = self.asset_id
        other.use_test_data = self.use_test_data
        other.test_data = self.test_data
        other.analytics_pipeline_id = self.analytics_pipeline_id
        other.selected_columns = self.selected_columns
        other.variables = self.variables
        other.reference_assets = self.reference_assets
        other.transform_ud_fs = self.transform_ud_fs
        other.is_custom_sql = self.is_custom_sql
        other.custom_sql_config = self.custom_sql_config
        other.additional_properties = self.additional_properties
