# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `UnarchiveResult` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .unarchive_status import UnarchiveStatus, read_unarchive_status


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class UnarchiveResult(Model):
    """The answer of `unarchive_data_quality_policy`, `unarchive_data_quality_policy_by_name`,
    `unarchive_reconciliation_policy` and others.

    Attributes:
        status: A policy stays archived if its table, or a column that its rules need, is gone. One of SUCCESS,
            FAILED_ON_BACKING_ASSET, FAILED_ON_RULE_ITEMS.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    status: UnarchiveStatus
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.status = (
            missing("UnarchiveResult.status")
            if (value := rest.pop("status", None)) is None
            else read_unarchive_status(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["status"] = str(self.status)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.status = self.status
        other.additional_properties = self.additional_properties
