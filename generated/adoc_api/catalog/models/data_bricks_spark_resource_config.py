# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DataBricksSparkResourceConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class DataBricksSparkResourceConfig(Model):
    """A part of `SparkResourceConfig`.

    Attributes:
        min_workers: The fewest workers.
        max_workers: The most workers.
        cluster_worker_type: `clusterWorkerType` on the wire.
        cluster_driver_type: `clusterDriverType` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    min_workers: int | None = None
    max_workers: int | None = None
    cluster_worker_type: str | None = None
    cluster_driver_type: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.min_workers = rest.pop("minWorkers", None)
        self.max_workers = rest.pop("maxWorkers", None)
        self.cluster_worker_type = rest.pop("clusterWorkerType", None)
        self.cluster_driver_type = rest.pop("clusterDriverType", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.min_workers is not None:
            wire["minWorkers"] = self.min_workers
        if self.max_workers is not None:
            wire["maxWorkers"] = self.max_workers
        if self.cluster_worker_type is not None:
            wire["clusterWorkerType"] = self.cluster_worker_type
        if self.cluster_driver_type is not None:
            wire["clusterDriverType"] = self.cluster_driver_type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.min_workers = self.min_workers
        other.max_workers = self.max_workers
        other.cluster_worker_type = self.cluster_worker_type
        other.cluster_driver_type = self.cluster_driver_type
        other.additional_properties = self.additional_properties
