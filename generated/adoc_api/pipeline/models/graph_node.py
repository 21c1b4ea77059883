# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `GraphNode` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number
from .node_status import NodeStatus, read_node_status
from .node_type import NodeType, read_node_type
from .pipeline_metadata import PipelineMetadata


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class GraphNode(Model):
    """A job or an asset in a lineage graph.

    Attributes:
        id: The id that the server gave it.
        uid: The text that identifies it.
        name: Its name.
        description: Free text about it.
        type: A FUNCTIONAL node is a job. One of ASSET, FUNCTIONAL.
        status: Its status. One of ACTIVE, STALE, DELETED.
        pipeline_id: The pipeline's id.
        version_id: `versionId` on the wire.
        asset_id: The asset's id.
        parent_node_id: `parentNodeId` on the wire.
        meta: Who looks after a pipeline or a job, and where its code is.
        context: `context` on the wire.
        created_via: `createdVia` on the wire.
        job_status: `jobStatus` on the wire.
        reliability_score: `reliabilityScore` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    id: int | None = None
    uid: str | None = None
    name: str | None = None
    description: str | None = None
    type: NodeType | None = None
    status: NodeStatus | None = None
    pipeline_id: int | None = None
    version_id: int | None = None
    asset_id: int | None = None
    parent_node_id: int | None = None
    meta: PipelineMetadata | None = None
    context: dict[str, Any] | None = None
    created_via: list[str] | None = None
    job_status: str | None = None
    reliability_score: float | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.id = rest.pop("id", None)
        self.uid = rest.pop("uid", None)
        self.name = rest.pop("name", None)
        self.description = rest.pop("description", None)
        self.type = None if (value := rest.pop("type", None)) is None else read_node_type(value)
        self.status = None if (value := rest.pop("status", None)) is None else read_node_status(value)
        self.pipeline_id = rest.pop("pipelineId", None)
        self.version_id = rest.pop("versionId", None)
        self.asset_id = rest.pop("assetId", None)
        self.parent_node_id = rest.pop("parentNodeId", None)
        self.meta = None if (value := rest.pop("meta", None)) is None else PipelineMetadata.from_dict(value, consume)
        self.context = rest.pop("context", None)
        self.created_via = rest.pop("createdVia", None)
        self.job_status = rest.pop("jobStatus", None)
        self.reliability_score = None if (value := rest.pop("reliabilityScore", None)) is None else float(value)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.id is not None:
                wire["id"] = self.id
            if self.uid is not None:
                wire["uid"] = self.uid
            if self.name is not None:
                wire["name"] = self.name
            if self.description is not None:
                wire["description"] = self.description
            if self.type is not None:
                wire["type"] = str(self.type)
            if self.status is not None:
                wire["status"] = str(self.status)
            if self.pipeline_id is not None:
                wire["pipelineId"] = self.pipeline_id
            if self.version_id is not None:
                wire["versionId"] = self.version_id
            if self.asset_id is not None:
                wire["assetId"] = self.asset_id
            if self.parent_node_id is not None:
                wire["parentNodeId"] = self.parent_node_id
            if self.meta is not None:
                wire["meta"] = self.meta.to_dict()
            if self.context is not None:
                wire["context"] = self.context
            if self.created_via is not None:
                wire["createdVia"] = self.created_via
            if self.job_status is not None:
                wire["jobStatus"] = self.job_status
            if self.reliability_score is not None:
                wire["reliabilityScore"] = write_number(self.reliability_score)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.id = self.id
        other.uid = self.uid
        other.name = self.name
        other.description = self.description
        other.type = self.type
        other.status = self.status
        other.pipeline_id = self.pipeline_id
        other.version_id = self.version_id
        other.asset_id = self.asset_id
        other.parent_node_id = self.parent_node_id
        other.meta = self.meta
        other.context = self.context
        other.created_via = self.created_via
        other.job_status = self.job_status
        other.reliability_score = self.reliability_score
        other.additional_properties = self.additional_properties
