# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .udf_language import UdfLanguage, read_udf_language


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UdfPackage(Model):
    """The uploaded file that holds a UDF's code."""

    id: int | None = None
    name: str | None = None
    version: str | None = None
    description: str | None = None
    language: UdfLanguage | None = None
    package_path: str | None = None
    storage_type: str | None = None
    package_detail: dict[str, Any] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.name = rest.pop("name", None)
        self.version = rest.pop("version", None)
        self.description = rest.pop("description", None)
        self.language = None if (value := rest.pop("language", None)) is None else read_udf_language(value)
        self.package_path = rest.pop("packagePath", None)
        self.storage_type = rest.pop("storageType", None)
        self.package_detail = rest.pop("packageDetail", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        try:
            wire = {**self.additional_properties}
            if self.id is not None:
                wire["id"] = self.id
            if self.name is not None:
                wire["name"] = self.name
            if self.version is not None:
                wire["version"] = self.version
            if self.description is not None:
                wire["description"] = self.description
            if self.language is not None:
                wire["language"] = str(self.language)
            if self.package_path is not None:
                wire["packagePath"] = self.package_path
            if self.storage_type is not None:
                wire["storageType"] = self.storage_type
            if self.package_detail is not None:
                wire["packageDetail"] = self.package_detail
            return wire
        except (AttributeError, TypeError) as error:
            raise self._misfit(error) from None
