# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UdfPackage` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .udf_language import UdfLanguage, read_udf_language


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UdfPackage(Model):
    """The uploaded file that holds a UDF's code.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        version: The version number.
        description: Free text about it.
        language: One of SCALA, JAVA, PYTHON, JAVASCRIPT, EXPRESSION.
        package_path: `packagePath` on the wire.
        storage_type: `storageType` on the wire.
        package_detail: `packageDetail` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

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
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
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
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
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
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.version = self.version
        other.description = self.description
        other.language = self.language
        other.package_path = self.package_path
        other.storage_type = self.storage_type
        other.package_detail = self.package_detail
        other.additional_properties = self.additional_properties
