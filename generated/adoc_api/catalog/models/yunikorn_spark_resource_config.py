# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `YunikornSparkResourceConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import write_number


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class YunikornSparkResourceConfig(Model):
    """A part of `SparkResourceConfig`.

    Attributes:
        min_executors: The fewest Spark executors.
        max_executors: The most Spark executors.
        executor_cores: The cores of each Spark executor.
        executor_memory: Such as 2g.
        driver_cores: The cores of Spark's driver.
        driver_memory: The memory of Spark's driver.
        executor_memory_overhead: `executorMemoryOverhead` on the wire.
        driver_memory_overhead: `driverMemoryOverhead` on the wire.
        queue_name: `queueName` on the wire.
        executor_request_cores: `executorRequestCores` on the wire.
        executor_limit_cores: `executorLimitCores` on the wire.
        executor_memory_overhead_factor: `executorMemoryOverheadFactor` on the wire.
        driver_request_cores: `driverRequestCores` on the wire.
        driver_limit_cores: `driverLimitCores` on the wire.
        driver_memory_overhead_factor: `driverMemoryOverheadFactor` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    min_executors: int | None = None
    max_executors: int | None = None
    executor_cores: int | None = None
    executor_memory: str | None = None
    """Such as 2g."""
    driver_cores: int | None = None
    driver_memory: str | None = None
    executor_memory_overhead: str | None = None
    driver_memory_overhead: str | None = None
    queue_name: str | None = None
    executor_request_cores: str | None = None
    executor_limit_cores: str | None = None
    executor_memory_overhead_factor: float | None = None
    driver_request_cores: str | None = None
    driver_limit_cores: str | None = None
    driver_memory_overhead_factor: float | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.min_executors = rest.pop("minExecutors", None)
        self.max_executors = rest.pop("maxExecutors", None)
        self.executor_cores = rest.pop("executorCores", None)
        self.executor_memory = rest.pop("executorMemory", None)
        self.driver_cores = rest.pop("driverCores", None)
        self.driver_memory = rest.pop("driverMemory", None)
        self.executor_memory_overhead = rest.pop("executorMemoryOverhead", None)
        self.driver_memory_overhead = rest.pop("driverMemoryOverhead", None)
        self.queue_name = rest.pop("queueName", None)
        self.executor_request_cores = rest.pop("executorRequestCores", None)
        self.executor_limit_cores = rest.pop("executorLimitCores", None)
        self.executor_memory_overhead_factor = (
            None if (value := rest.pop("executorMemoryOverheadFactor", None)) is None else float(value)
        )
        self.driver_request_cores = rest.pop("driverRequestCores", None)
        self.driver_limit_cores = rest.pop("driverLimitCores", None)
        self.driver_memory_overhead_factor = (
            None if (value := rest.pop("driverMemoryOverheadFactor", None)) is None else float(value)
        )
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            if self.min_executors is not None:
                wire["minExecutors"] = self.min_executors
            if self.max_executors is not None:
                wire["maxExecutors"] = self.max_executors
            if self.executor_cores is not None:
                wire["executorCores"] = self.executor_cores
            if self.executor_memory is not None:
                wire["executorMemory"] = self.executor_memory
            if self.driver_cores is not None:
                wire["driverCores"] = self.driver_cores
            if self.driver_memory is not None:
                wire["driverMemory"] = self.driver_memory
            if self.executor_memory_overhead is not None:
                wire["executorMemoryOverhead"] = self.executor_memory_overhead
            if self.driver_memory_overhead is not None:
                wire["driverMemoryOverhead"] = self.driver_memory_overhead
            if self.queue_name is not None:
                wire["queueName"] = self.queue_name
            if self.executor_request_cores is not None:
                wire["executorRequestCores"] = self.executor_request_cores
            if self.executor_limit_cores is not None:
                wire["executorLimitCores"] = self.executor_limit_cores
            if self.executor_memory_overhead_factor is not None:
                wire["executorMemoryOverheadFactor"] = write_number(self.executor_memory_overhead_factor)
            if self.driver_request_cores is not None:
                wire["driverRequestCores"] = self.driver_request_cores
            if self.driver_limit_cores is not None:
                wire["driverLimitCores"] = self.driver_limit_cores
            if self.driver_memory_overhead_factor is not None:
                wire["driverMemoryOverheadFactor"] = write_number(self.driver_memory_overhead_factor)
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.min_executors = self.min_executors
        other.max_executors = self.max_executors
        other.executor_cores = self.executor_cores
        other.executor_memory = self.executor_memory
        other.driver_cores = self.driver_cores
        other.driver_memory = self.driver_memory
        other.executor_memory_overhead = self.executor_memory_overhead
        other.driver_memory_overhead = self.driver_memory_overhead
        other.queue_name = self.queue_name
        other.executor_request_cores = self.executor_request_cores
        other.executor_limit_cores = self.executor_limit_cores
        other.executor_memory_overhead_factor = self.executor_memory_overhead_factor
        other.driver_request_cores = self.driver_request_cores
        other.driver_limit_cores = self.driver_limit_cores
        other.driver_memory_overhead_factor = self.driver_memory_overhead_factor
        other.additional_properties = self.additional_properties
