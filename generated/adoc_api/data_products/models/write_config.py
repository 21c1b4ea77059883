# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `WriteConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .merge_comparison import MergeComparison
from .merge_rule import MergeRule
from .write_mode import WriteMode, read_write_mode


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class WriteConfig(Model):
    """The three lists belong to the mode `merge`, which needs them all.

    Attributes:
        mode: One of overwrite, overwrite_partitions, append, merge.
        keys: `keys` on the wire.
        matched_conditions: `matched_conditions` on the wire.
        not_matched_conditions: `not_matched_conditions` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    mode: WriteMode
    keys: list[MergeComparison] | None = None
    matched_conditions: list[MergeRule] | None = None
    not_matched_conditions: list[MergeRule] | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.mode = missing("WriteConfig.mode") if (value := rest.pop("mode", None)) is None else read_write_mode(value)
        self.keys = (
            None
            if (value := rest.pop("keys", None)) is None
            else [MergeComparison.from_dict(item, consume) for item in value]
        )
        self.matched_conditions = (
            None
            if (value := rest.pop("matched_conditions", None)) is None
            else [MergeRule.from_dict(item, consume) for item in value]
        )
        self.not_matched_conditions = (
            None
            if (value := rest.pop("not_matched_conditions", None)) is None
            else [MergeRule.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["mode"] = str(self.mode)
            if self.keys is not None:
                wire["keys"] = [item.to_dict() for item in self.keys]
            if self.matched_conditions is not None:
                wire["matched_conditions"] = [item.to_dict() for item in self.matched_conditions]
            if self.not_matched_conditions is not None:
                wire["not_matched_conditions"] = [item.to_dict() for item in self.not_matched_conditions]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.mode = self.mode
        other.keys = self.keys
        other.matched_conditions = self.matched_conditions
        other.not_matched_conditions = self.not_matched_conditions
        other.additional_properties = self.additional_properties
