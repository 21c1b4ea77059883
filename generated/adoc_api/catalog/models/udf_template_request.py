# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UdfTemplateRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .label import Label
from .reference_asset import ReferenceAsset
from .transform_udf import TransformUdf
from .udf_data_type import UdfDataType, read_udf_data_type
from .udf_language import UdfLanguage, read_udf_language
from .udf_parameter import UdfParameter
from .udf_type import UdfType, read_udf_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UdfTemplateRequest(Model):
    """A UDF to store, and what to try it on first.

    Attributes:
        code: `code` on the wire.
        name: Needed to create a UDF, as are its description, language and types.
        description: Free text about it.
        language: One of SCALA, JAVA, PYTHON, JAVASCRIPT, EXPRESSION.
        udf_type: One of FILTER, TRANSFORM, NUMBER.
        udf_data_type: What the UDF returns. A FILTER must return BOOLEAN. One of BOOLEAN, STRING, SHORT,
            INTEGER, LONG, FLOAT, DOUBLE, BIGDECIMAL, DATE, TIMESTAMP.
        is_template: `isTemplate` on the wire.
        is_lookup: Whether it reads `referenceAssets`. Only a FILTER may.
        is_metadata: `isMetadata` on the wire.
        is_package: `isPackage` on the wire.
        package_id: `packageId` on the wire.
        class_name: `className` on the wire.
        labels: Its labels.
        reference_assets: `referenceAssets` on the wire.
        variables: `variables` on the wire.
        override: `override` on the wire.
        enable_validation: `enableValidation` on the wire.
        asset_id: The asset's id.
        use_test_data: `useTestData` on the wire.
        test_data: `testData` on the wire.
        analytics_pipeline_id: `analyticsPipelineId` on the wire.
        transform_ud_fs: `transformUDFs` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    code: str
    name: str | None = None
    """Needed to create a UDF, as are its description, language and types."""
    description: str | None = None
    language: UdfLanguage | None = None
    udf_type: UdfType | None = None
    udf_data_type: UdfDataType | None = None
    is_template: bool | None = None
    is_lookup: bool | None = None
    """Whether it reads `referenceAssets`. Only a FILTER may."""
    is_metadata: bool | None = None
    is_package: bool | None = None
    package_id: int | None = None
    class_name: str | None = None
    labels: list[Label] | None = None
    reference_assets: list[ReferenceAsset] | None = None
    variables: list[UdfParameter] | None = None
    override: bool | None = None
    enable_validation: bool | None = None
    asset_id: int | None = None
    use_test_data: bool | None = None
    test_data: str | None = None
    analytics_pipeline_id: int | None = None
    transform_ud_fs: list[TransformUdf] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.code = missing("UdfTemplateRequest.code") if (value := rest.pop("code", None)) is None else value
        self.name = rest.pop("name", None)
        self.description = rest.pop("description", None)
        self.language = None if (value := rest.pop("language", None)) is None else read_udf_language(value)
        self.udf_type = None if (value := rest.pop("udfType", None)) is None else read_udf_type(value)
        self.udf_data_type = None if (value := rest.pop("udfDataType", None)) is None else read_udf_data_type(value)
        self.is_template = rest.pop("isTemplate", None)
        self.is_lookup = rest.pop("isLookup", None)
        self.is_metadata = rest.pop("isMetadata", None)
        self.is_package = rest.pop("isPackage", None)
        self.package_id = rest.pop("packageId", None)
        self.class_name = rest.pop("className", None)
        self.labels = (
            None if (value := rest.pop("labels", None)) is None else [Label.from_dict(item, consume) for item in value]
        )
        self.reference_assets = (
            None
            if (value := rest.pop("referenceAssets", None)) is None
            else [ReferenceAsset.from_dict(item, consume) for item in value]
        )
        self.variables = (
            None
            if (value := rest.pop("variables", None)) is None
            else [UdfParameter.from_dict(item, consume) for item in value]
        )
        self.override = rest.pop("override", None)
        self.enable_validation = rest.pop("enableValidation", None)
        self.asset_id = rest.pop("assetId", None)
        self.use_test_data = rest.pop("useTestData", None)
        self.test_data = rest.pop("testData", None)
        self.analytics_pipeline_id = rest.pop("analyticsPipelineId", None)
        self.transform_ud_fs = (
            None
            if (value := rest.pop("transformUDFs", None)) is None
            else [TransformUdf.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["code"] = self.code
            if self.name is not None:
                wire["name"] = self.name
            if self.description is not None:
                wire["description"] = self.description
            if self.language is not None:
                wire["language"] = str(self.language)
            if self.udf_type is not None:
                wire["udfType"] = str(self.udf_type)
            if self.udf_data_type is not None:
                wire["udfDataType"] = str(self.udf_data_type)
            if self.is_template is not None:
                wire["isTemplate"] = self.is_template
            if self.is_lookup is not None:
                wire["isLookup"] = self.is_lookup
            if self.is_metadata is not None:
                wire["isMetadata"] = self.is_metadata
            if self.is_package is not None:
                wire["isPackage"] = self.is_package
            if self.package_id is not None:
                wire["packageId"] = self.package_id
            if self.class_name is not None:
                wire["className"] = self.class_name
            if self.labels is not None:
                wire["labels"] = [item.to_dict() for item in self.labels]
            if self.reference_assets is not None:
                wire["referenceAssets"] = [item.to_dict() for item in self.reference_assets]
            if self.variables is not None:
                wire["variables"] = [item.to_dict() for item in self.variables]
            if self.override is not None:
                wire["override"] = self.override
            if self.enable_validation is not None:
                wire["enableValidation"] = self.enable_validation
            if self.asset_id is not None:
                wire["assetId"] = self.asset_id
            if self.use_test_data is not None:
                wire["useTestData"] = self.use_test_data
            if self.test_data is not None:
                wire["testData"] = self.test_data
            if self.analytics_pipeline_id is not None:
                wire["analyticsPipelineId"] = self.analytics_pipeline_id
            if self.transform_ud_fs is not None:
                wire["transformUDFs"] = [item.to_dict() for item in self.transform_ud_fs]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.code = self.code
        other.name = self.name
        other.description = self.description
        other.language = self.language
        other.udf_type = self.udf_type
        other.udf_data_type = self.udf_data_type
        other.is_template = self.is_template
        other.is_lookup = self.is_lookup
        other.is_metadata = self.is_metadata
        other.is_package = self.is_package
        other.package_id = self.package_id
        other.class_name = self.class_name
        other.labels = self.labels
        other.reference_assets = self.reference_assets
        other.variables = self.variables
        other.override = self.override
        other.enable_validation = self.enable_validation
        other.asset_id = self.asset_id
        other.use_test_data = self.use_test_data
        other.test_data = self.test_data
        other.analytics_pipeline_id = self.analytics_pipeline_id
        other.transform_ud_fs = self.transform_ud_fs
        other.additional_properties = self.additional_properties
