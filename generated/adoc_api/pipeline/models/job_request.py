# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `JobRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .node_reference import NodeReference
from .pipeline_metadata import PipelineMetadata


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class JobRequest(Model):
    """The request body of `upsert_job`.

    Attributes:
        uid: The text that identifies it.
        name: Its name.
        inputs: What it reads.
        outputs: What it writes.
        description: Free text about it.
        meta: Who looks after a pipeline or a job, and where its code is.
        context: `context` on the wire.
        version: The versionId of the run.
        pipe_line_run_id: `pipeLineRunId` on the wire.
        parent_node_id: `parentNodeId` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    uid: str
    name: str
    inputs: list[NodeReference]
    outputs: list[NodeReference]
    description: str | None = None
    meta: PipelineMetadata | None = None
    context: dict[str, Any] | None = None
    version: int | None = None
    """The versionId of the run."""
    pipe_line_run_id: int | None = None
    parent_node_id: int | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.uid = missing("JobRequest.uid") if (value := rest.pop("uid", None)) is None else value
        self.name = missing("JobRequest.name") if (value := rest.pop("name", None)) is None else value
        self.inputs = (
            []
            if (value := rest.pop("inputs", None)) is None
            else [NodeReference.from_dict(item, consume) for item in value]
        )
        self.outputs = (
            []
            if (value := rest.pop("outputs", None)) is None
            else [NodeReference.from_dict(item, consume) for item in value]
        )
        self.description = rest.pop("description", None)
        self.meta = None if (value := rest.pop("meta", None)) is None else PipelineMetadata.from_dict(value, consume)
        self.context = rest.pop("context", None)
        self.version = rest.pop("version", None)
        self.pipe_line_run_id = rest.pop("pipeLineRunId", None)
        self.parent_node_id = rest.pop("parentNodeId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["uid"] = self.uid
            wire["name"] = self.name
            wire["inputs"] = [item.to_dict() for item in self.inputs]
            wire["outputs"] = [item.to_dict() for item in self.outputs]
            if self.description is not None:
                wire["description"] = self.description
            if self.meta is not None:
                wire["meta"] = self.meta.to_dict()
            if self.context is not None:
                wire["context"] = self.context
            if self.version is not None:
                wire["version"] = self.version
            if self.pipe_line_run_id is not None:
                wire["pipeLineRunId"] = self.pipe_line_run_id
            if self.parent_node_id is not None:
                wire["parentNodeId"] = self.parent_node_id
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.uid = self.uid
        other.name = self.name
        other.inputs = self.inputs
        other.outputs = self.outputs
        other.description = self.description
        other.meta = self.meta
        other.context = self.context
        other.version = self.version
        other.pipe_line_run_id = self.pipe_line_run_id
        other.parent_node_id = self.parent_node_id
        other.additional_properties = self.additional_properties
