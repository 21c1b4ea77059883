# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `CompatibleVersionsResponse` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .compatible_versions import CompatibleVersions


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class CompatibleVersionsResponse(Model):
    """The answer of `get_compatible_versions`.

    Attributes:
        versions: `versions` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    versions: CompatibleVersions
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.versions = (
            missing("CompatibleVersionsResponse.versions")
            if (value := rest.pop("versions", None)) is None
            else CompatibleVersions.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["versions"] = self.versions.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.versions = self.versions
        other.additional_properties = self.additional_properties
