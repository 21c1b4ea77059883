# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `AssociateTagsRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .tag_entity_type import TagEntityType, read_tag_entity_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class AssociateTagsRequest(Model):
    """The request body of `associate_tags`.

    Attributes:
        entity_id: The id of the thing that is tagged.
        entity_type: One of ASSET, POLICY, POLICY_RULE_ITEM, BULK_POLICY_RULE, BULK_POLICY_RULESET,
            RECONCILIATION_COLUMN_MAPPING, USER_DEFINED_FUNCTION, LABELER.
        key_value_ids: The tag service gives these ids as strings.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    entity_id: int
    entity_type: TagEntityType
    key_value_ids: list[int]
    """The tag service gives these ids as strings."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.entity_id = (
            missing("AssociateTagsRequest.entityId") if (value := rest.pop("entityId", None)) is None else value
        )
        self.entity_type = (
            missing("AssociateTagsRequest.entityType")
            if (value := rest.pop("entityType", None)) is None
            else read_tag_entity_type(value)
        )
        self.key_value_ids = [] if (value := rest.pop("keyValueIds", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["entityId"] = self.entity_id
            wire["entityType"] = str(self.entity_type)
            wire["keyValueIds"] = self.key_value_ids
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.entity_id = self.entity_id
        other.entity_type = self.entity_type
        other.key_value_ids = self.key_value_ids
        other.additional_properties = self.additional_properties
