# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `ColumnMapping` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number
from .label import Label


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class ColumnMapping(Model):
    """Two columns that a reconciliation joins on or compares.

    Attributes:
        id: The id that the server gave it.
        name: Its name.
        left_column_name: The column on the left side of a reconciliation.
        right_column_name: The column on the right side of a reconciliation.
        operation: EQ, NOT_EQ, GT, GTE, LT or LTE.
        use_for_joining: `useForJoining` on the wire.
        is_join_column_used_for_measure: `isJoinColumnUsedForMeasure` on the wire.
        ignore_null_values: `ignoreNullValues` on the wire.
        is_warning: `isWarning` on the wire.
        weightage: The rule's weight in the policy's score.
        mapping_type: AUTO or MANUAL.
        business_explanation: `businessExplanation` on the wire.
        labels: Its labels.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    name: str | None = None
    left_column_name: str | None = None
    right_column_name: str | None = None
    operation: str | None = None
    """EQ, NOT_EQ, GT, GTE, LT or LTE."""
    use_for_joining: bool | None = None
    is_join_column_used_for_measure: bool | None = None
    ignore_null_values: bool | None = None
    is_warning: bool | None = None
    weightage: float | None = None
    mapping_type: str | None = None
    """AUTO or MANUAL."""
    business_explanation: str | None = None
    labels: list[Label] | None = None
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
        self.left_column_name = rest.pop("leftColumnName", None)
        self.right_column_name = rest.pop("rightColumnName", None)
        self.operation = rest.pop("operation", None)
        self.use_for_joining = rest.pop("useForJoining", None)
        self.is_join_column_used_for_measure = rest.pop("isJoinColumnUsedForMeasure", None)
        self.ignore_null_values = rest.pop("ignoreNullValues", None)
        self.is_warning = rest.pop("isWarning", None)
        self.weightage = None if (value := rest.pop("weightage", None)) is None else float(value)
        self.mapping_type = rest.pop("mappingType", None)
        self.business_explanation = rest.pop("businessExplanation", None)
        self.labels = (
            None if (value := rest.pop("labels", None)) is None else [Label.from_dict(item, consume) for item in value]
        )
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
            if self.left_column_name is not None:
                wire["leftColumnName"] = self.left_column_name
            if self.right_column_name is not None:
                wire["rightColumnName"] = self.right_column_name
            if self.operation is not None:
                wire["operation"] = self.operation
            if self.use_for_joining is not None:
                wire["useForJoining"] = self.use_for_joining
            if self.is_join_column_used_for_measure is not None:
                wire["isJoinColumnUsedForMeasure"] = self.is_join_column_used_for_measure
            if self.ignore_null_values is not None:
                wire["ignoreNullValues"] = self.ignore_null_values
            if self.is_warning is not None:
                wire["isWarning"] = self.is_warning
            if self.weightage is not None:
                wire["weightage"] = write_number(self.weightage)
            if self.mapping_type is not None:
                wire["mappingType"] = self.mapping_type
            if self.business_explanation is not None:
                wire["businessExplanation"] = self.business_explanation
            if self.labels is not None:
                wire["labels"] = [item.to_dict() for item in self.labels]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.name = self.name
        other.left_column_name = self.left_column_name
        other.right_column_name = self.right_column_name
        other.operation = self.operation
        other.use_for_joining = self.use_for_joining
        other.is_join_column_used_for_measure = self.is_join_column_used_for_measure
        other.ignore_null_values = self.ignore_null_values
        other.is_warning = self.is_warning
        other.weightage = self.weightage
        other.mapping_type = self.mapping_type
        other.business_explanation = self.business_explanation
        other.labels = self.labels
        other.additional_properties = self.additional_properties
