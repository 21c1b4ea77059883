# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class YunikornSparkResourceConfig(Model):
    min_executors: int | None = None
    max_executors: int | None = None
    executor_cores: int | None = None
    executor_memory: str | None = None
    """Such as 2g."""
    executor_memory_overhead: str | None = None
    driver_cores: int | None = None
    driver_memory: str | None = None
    driver_memory_overhead: str | None = None
    queue_name: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any) -> Self:
        rest = {**source}
        self = cls.__new__(cls)
        self.min_executors = rest.pop("minExecutors", None)
        self.max_executors = rest.pop("maxExecutors", None)
        self.executor_cores = rest.pop("executorCores", None)
        self.executor_memory = rest.pop("executorMemory", None)
        self.executor_memory_overhead = rest.pop("executorMemoryOverhead", None)
        self.driver_cores = rest.pop("driverCores", None)
        self.driver_memory = rest.pop("driverMemory", None)
        self.driver_memory_overhead = rest.pop("driverMemoryOverhead", None)
        self.queue_name = rest.pop("queueName", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        wire = {**self.additional_properties}
        if self.min_executors is not None:
            wire["minExecutors"] = self.min_executors
        if self.max_executors is not None:
            wire["maxExecutors"] = self.max_executors
        if self.executor_cores is not None:
            wire["executorCores"] = self.executor_cores
        if self.executor_memory is not None:
            wire["executorMemory"] = self.executor_memory
        if self.executor_memory_overhead is not None:
            wire["executorMemoryOverhead"] = self.executor_memory_overhead
        if self.driver_cores is not None:
            wire["driverCores"] = self.driver_cores
        if self.driver_memory is not None:
            wire["driverMemory"] = self.driver_memory
        if self.driver_memory_overhead is not None:
            wire["driverMemoryOverhead"] = self.driver_memory_overhead
        if self.queue_name is not None:
            wire["queueName"] = self.queue_name
        return wire

    def _copy_to(self, other: Any) -> None:
        other.min_executors = self.min_executors
        other.max_executors = self.max_executors
        other.executor_cores = self.executor_cores
        other.executor_memory = self.executor_memory
        other.executor_memory_overhead = self.executor_memory_overhead
        other.driver_cores = self.driver_cores
        other.driver_memory = self.driver_memory
        other.driver_memory_overhead = self.driver_memory_overhead
        other.queue_name = self.queue_name
        other.additional_properties = self.additional_properties
