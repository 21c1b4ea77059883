# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, read_time, write_time
from .label import Label
from .reference_asset import ReferenceAsset
from .udf_data_type import UdfDataType, read_udf_data_type
from .udf_language import UdfLanguage, read_udf_language
from .udf_package import UdfPackage
from .udf_type import UdfType, read_udf_type
from .udf_use import UdfUse


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UdfTemplate(Model):
    """A stored UDF."""

    code: str
    id: int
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
    variables: list[str] | None = None
    """The names of its variables."""
    used_in_polices: list[UdfUse] | None = None
    """The policies that use it. The spelling is the server's."""
    package_udf_detail: UdfPackage | None = None
    created_by: str | None = None
    last_updated_by: str | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.code = missing("UdfTemplate.code") if (value := rest.pop("code", None)) is None else value
        self.id = missing("UdfTemplate.id") if (value := rest.pop("id", None)) is None else value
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
        self.labels = None if (value := rest.pop("labels", None)) is None else [Label.from_dict(item) for item in value]
        self.reference_assets = (
            None
            if (value := rest.pop("referenceAssets", None)) is None
            else [ReferenceAsset.from_dict(item) for item in value]
        )
        self.variables = rest.pop("variables", None)
        self.used_in_polices = (
            None if (value := rest.pop("usedInPolices", None)) is None else [UdfUse.from_dict(item) for item in value]
        )
        self.package_udf_detail = (
            None if (value := rest.pop("packageUdfDetail", None)) is None else UdfPackage.from_dict(value)
        )
        self.created_by = rest.pop("createdBy", None)
        self.last_updated_by = rest.pop("lastUpdatedBy", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            wire["code"] = self.code
            wire["id"] = self.id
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
                wire["variables"] = self.variables
            if self.used_in_polices is not None:
                wire["usedInPolices"] = [item.to_dict() for item in self.used_in_polices]
            if self.package_udf_detail is not None:
                wire["packageUdfDetail"] = self.package_udf_detail.to_dict()
            if self.created_by is not None:
                wire["createdBy"] = self.created_by
            if self.last_updated_by is not None:
                wire["lastUpdatedBy"] = self.last_updated_by
            if self.created_at is not None:
                wire["createdAt"] = write_time(self.created_at)
            if self.updated_at is not None:
                wire["updatedAt"] = write_time(self.updated_at)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
