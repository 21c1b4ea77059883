# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DataQualityPolicyRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .cloning_details import CloningDetails
from .data_quality_definition import DataQualityDefinition
from .engine_type import EngineType, read_engine_type
from .policy_rule import PolicyRule
from .transform_udf import TransformUdf


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataQualityPolicyRequest(Model):
    """A whole data-quality policy. A reply has its items and transformUDFs under `details`.

    Attributes:
        rule: The settings of a data-quality policy.
        items: `items` on the wire.
        transform_ud_fs: `transformUDFs` on the wire.
        engine_type: One of SPARK, JDBC_SQL, POD.
        cloning_details: The policy that a new one is a copy of.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    rule: DataQualityDefinition
    items: list[PolicyRule]
    transform_ud_fs: list[TransformUdf] | None = None
    engine_type: EngineType | None = None
    cloning_details: CloningDetails | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.rule = (
            missing("DataQualityPolicyRequest.rule")
            if (value := rest.pop("rule", None)) is None
            else DataQualityDefinition.from_dict(value, consume)
        )
        self.items = (
            []
            if (value := rest.pop("items", None)) is None
            else [PolicyRule.from_dict(item, consume) for item in value]
        )
        self.transform_ud_fs = (
            None
            if (value := rest.pop("transformUDFs", None)) is None
            else [TransformUdf.from_dict(item, consume) for item in value]
        )
        self.engine_type = None if (value := rest.pop("engineType", None)) is None else read_engine_type(value)
        self.cloning_details = (
            None if (value := rest.pop("cloningDetails", None)) is None else CloningDetails.from_dict(value, consume)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["rule"] = self.rule.to_dict()
            wire["items"] = [item.to_dict() for item in self.items]
            if self.transform_ud_fs is not None:
                wire["transformUDFs"] = [item.to_dict() for item in self.transform_ud_fs]
            if self.engine_type is not None:
                wire["engineType"] = str(self.engine_type)
            if self.cloning_details is not None:
                wire["cloningDetails"] = self.cloning_details.to_dict()
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.rule = self.rule
        other.items = self.items
        other.transform_ud_fs = self.transform_ud_fs
        other.engine_type = self.engine_type
        other.cloning_details = self.cloning_details
        other.additional_properties = self.additional_properties
