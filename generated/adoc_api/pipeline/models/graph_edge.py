# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `GraphEdge` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .node_type import NodeType, read_node_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class GraphEdge(Model):
    """Data flows from one node to another.

    Attributes:
        from_id: The lower bound of the ids.
        to_id: The upper bound of the ids.
        id: The id that the server gave it.
        from_node_type: A FUNCTIONAL node is a job. One of ASSET, FUNCTIONAL.
        to_node_type: A FUNCTIONAL node is a job. One of ASSET, FUNCTIONAL.
        version_id: `versionId` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    from_id: int
    to_id: int
    id: int | None = None
    from_node_type: NodeType | None = None
    to_node_type: NodeType | None = None
    version_id: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.from_id = missing("GraphEdge.fromId") if (value := rest.pop("fromId", None)) is None else value
        self.to_id = missing("GraphEdge.toId") if (value := rest.pop("toId", None)) is None else value
        self.id = rest.pop("id", None)
        self.from_node_type = None if (value := rest.pop("fromNodeType", None)) is None else read_node_type(value)
        self.to_node_type = None if (value := rest.pop("toNodeType", None)) is None else read_node_type(value)
        self.version_id = rest.pop("versionId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["fromId"] = self.from_id
            wire["toId"] = self.to_id
            if self.id is not None:
                wire["id"] = self.id
            if self.from_node_type is not None:
                wire["fromNodeType"] = str(self.from_node_type)
            if self.to_node_type is not None:
                wire["toNodeType"] = str(self.to_node_type)
            if self.version_id is not None:
                wire["versionId"] = self.version_id
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.from_id = self.from_id
        other.to_id = self.to_id
        other.id = self.id
        other.from_node_type = self.from_node_type
        other.to_node_type = self.to_node_type
        other.version_id = self.version_id
        other.additional_properties = self.additional_properties
