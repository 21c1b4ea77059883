# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UdfTemplate` model."""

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
    """A stored UDF.

    Attributes:
        code: `code` on the wire.
        id: The id that the server gave it.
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
        variables: The names of its variables.
        used_in_polices: The policies that use it. The spelling is the server's.
        package_udf_detail: The uploaded file that holds a UDF's code.
        created_by: `createdBy` on the wire.
        last_updated_by: `lastUpdatedBy` on the wire.
        created_at: When it was created.
        updated_at: When it was last changed.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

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
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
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
        self.labels = (
            None if (value := rest.pop("labels", None)) is None else [Label.from_dict(item, consume) for item in value]
        )
        self.reference_assets = (
            None
            if (value := rest.pop("referenceAssets", None)) is None
            else [ReferenceAsset.from_dict(item, consume) for item in value]
        )
        self.variables = rest.pop("variables", None)
        self.used_in_polices = (
            None
            if (value := rest.pop("usedInPolices", None)) is None
            else [UdfUse.from_dict(item, consume) for item in value]
        )
        self.package_udf_detail = (
            None if (value := rest.pop("packageUdfDetail", None)) is None else UdfPackage.from_dict(value, consume)
        )
        self.created_by = rest.pop("createdBy", None)
        self.last_updated_by = rest.pop("lastUpdatedBy", None)
        self.created_at = None if (value := rest.pop("createdAt", None)) is None else read_time(value)
        self.updated_at = None if (value := rest.pop("updatedAt", None)) is None else read_time(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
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
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.code = self.code
        other.id = self.id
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
        other.used_in_polices = self.used_in_polices
        other.package_udf_detail = self.package_udf_detail
        other.created_by = self.created_by
        other.last_updated_by = self.last_updated_by
        other.created_at = self.created_at
        other.updated_at = self.updated_at
        other.additional_properties = self.additional_properties
