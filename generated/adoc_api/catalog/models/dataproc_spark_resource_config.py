# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DataprocSparkResourceConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataprocSparkResourceConfig(Model):
    """A part of `SparkResourceConfig`.

    Attributes:
        num_worker_nodes: `numWorkerNodes` on the wire.
        num_master_nodes: `numMasterNodes` on the wire.
        cluster_worker_type: `clusterWorkerType` on the wire.
        cluster_master_type: `clusterMasterType` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    num_worker_nodes: int | None = None
    num_master_nodes: int | None = None
    cluster_worker_type: str | None = None
    cluster_master_type: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.num_worker_nodes = rest.pop("numWorkerNodes", None)
        self.num_master_nodes = rest.pop("numMasterNodes", None)
        self.cluster_worker_type = rest.pop("clusterWorkerType", None)
        self.cluster_master_type = rest.pop("clusterMasterType", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.num_worker_nodes is not None:
            wire["numWorkerNodes"] = self.num_worker_nodes
        if self.num_master_nodes is not None:
            wire["numMasterNodes"] = self.num_master_nodes
        if self.cluster_worker_type is not None:
            wire["clusterWorkerType"] = self.cluster_worker_type
        if self.cluster_master_type is not None:
            wire["clusterMasterType"] = self.cluster_master_type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.num_worker_nodes = self.num_worker_nodes
        other.num_master_nodes = self.num_master_nodes
        other.cluster_worker_type = self.cluster_worker_type
        other.cluster_master_type = self.cluster_master_type
        other.additional_properties = self.additional_properties
