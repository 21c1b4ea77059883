# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `TransformUdf` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from .udf_parameter import UdfParameter


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class TransformUdf(Model):
    """A user-defined function that runs on the table before the rules.

    Attributes:
        id: The id that the server gave it.
        rule_id: `ruleId` on the wire.
        asset_id: The asset's id.
        udf_id: `udfId` on the wire.
        name: Its name.
        column_names: The columns' names.
        parameters: `parameters` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    rule_id: int | None = None
    asset_id: int | None = None
    udf_id: int | None = None
    name: str | None = None
    column_names: list[str] | None = None
    parameters: list[UdfParameter] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.rule_id = rest.pop("ruleId", None)
        self.asset_id = rest.pop("assetId", None)
        self.udf_id = rest.pop("udfId", None)
        self.name = rest.pop("name", None)
        self.column_names = rest.pop("columnNames", None)
        self.parameters = (
            None
            if (value := rest.pop("parameters", None)) is None
            else [UdfParameter.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.id is not None:
                wire["id"] = self.id
            if self.rule_id is not None:
                wire["ruleId"] = self.rule_id
            if self.asset_id is not None:
                wire["assetId"] = self.asset_id
            if self.udf_id is not None:
                wire["udfId"] = self.udf_id
            if self.name is not None:
                wire["name"] = self.name
            if self.column_names is not None:
                wire["columnNames"] = self.column_names
            if self.parameters is not None:
                wire["parameters"] = [item.to_dict() for item in self.parameters]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.rule_id = self.rule_id
        other.asset_id = self.asset_id
        other.udf_id = self.udf_id
        other.name = self.name
        other.column_names = self.column_names
        other.parameters = self.parameters
        other.additional_properties = self.additional_properties
