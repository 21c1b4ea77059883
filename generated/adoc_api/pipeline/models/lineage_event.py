# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `LineageEvent` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .lineage_dataset import LineageDataset
from .lineage_event_type import LineageEventType, read_lineage_event_type
from .lineage_job import LineageJob
from .lineage_run import LineageRun


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class LineageEvent(Model):
    """A RunEvent of the OpenLineage specification, version 2.

    Attributes:
        event_time: When it happened, in ISO 8601.
        producer: A URI that names the tool that made the event.
        schema_url: The address of the schema that the event follows.
        run: `run` on the wire.
        job: `job` on the wire.
        event_type: One of START, RUNNING, COMPLETE, ABORT, FAIL, OTHER.
        inputs: What the job reads.
        outputs: What the job writes.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    event_time: str
    """When it happened, in ISO 8601."""
    producer: str
    """A URI that names the tool that made the event."""
    schema_url: str
    """The address of the schema that the event follows."""
    run: LineageRun
    job: LineageJob
    event_type: LineageEventType | None = None
    inputs: list[LineageDataset] | None = None
    """What the job reads."""
    outputs: list[LineageDataset] | None = None
    """What the job writes."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.event_time = missing("LineageEvent.eventTime") if (value := rest.pop("eventTime", None)) is None else value
        self.producer = missing("LineageEvent.producer") if (value := rest.pop("producer", None)) is None else value
        self.schema_url = missing("LineageEvent.schemaURL") if (value := rest.pop("schemaURL", None)) is None else value
        self.run = (
            missing("LineageEvent.run")
            if (value := rest.pop("run", None)) is None
            else LineageRun.from_dict(value, consume)
        )
        self.job = (
            missing("LineageEvent.job")
            if (value := rest.pop("job", None)) is None
            else LineageJob.from_dict(value, consume)
        )
        self.event_type = None if (value := rest.pop("eventType", None)) is None else read_lineage_event_type(value)
        self.inputs = (
            None
            if (value := rest.pop("inputs", None)) is None
            else [LineageDataset.from_dict(item, consume) for item in value]
        )
        self.outputs = (
            None
            if (value := rest.pop("outputs", None)) is None
            else [LineageDataset.from_dict(item, consume) for item in value]
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["eventTime"] = self.event_time
            wire["producer"] = self.producer
            wire["schemaURL"] = self.schema_url
            wire["run"] = self.run.to_dict()
            wire["job"] = self.job.to_dict()
            if self.event_type is not None:
                wire["eventType"] = str(self.event_type)
            if self.inputs is not None:
                wire["inputs"] = [item.to_dict() for item in self.inputs]
            if self.outputs is not None:
                wire["outputs"] = [item.to_dict() for item in self.outputs]
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.event_time = self.event_time
        other.producer = self.producer
        other.schema_url = self.schema_url
        other.run = self.run
        other.job = self.job
        other.event_type = self.event_type
        other.inputs = self.inputs
        other.outputs = self.outputs
        other.additional_properties = self.additional_properties
