# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `LivySparkResourceConfig` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class LivySparkResourceConfig(Model):
    """A part of `SparkResourceConfig`.

    Attributes:
        num_executors: The number of Spark executors.
        executor_cores: The cores of each Spark executor.
        executor_memory: The memory of each Spark executor.
        driver_cores: The cores of Spark's driver.
        driver_memory: The memory of Spark's driver.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    num_executors: int | None = attrs.field(kw_only=True, default=None)
    executor_cores: int | None = attrs.field(kw_only=True, default=None)
    executor_memory: str | None = attrs.field(kw_only=True, default=None)
    driver_cores: int | None = attrs.field(kw_only=True, default=None)
    driver_memory: str | None = attrs.field(kw_only=True, default=None)
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.num_executors = rest.pop("numExecutors", None)
        self.executor_cores = rest.pop("executorCores", None)
        self.executor_memory = rest.pop("executorMemory", None)
        self.driver_cores = rest.pop("driverCores", None)
        self.driver_memory = rest.pop("driverMemory", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.num_executors is not None:
            wire["numExecutors"] = self.num_executors
        if self.executor_cores is not None:
            wire["executorCores"] = self.executor_cores
        if self.executor_memory is not None:
            wire["executorMemory"] = self.executor_memory
        if self.driver_cores is not None:
            wire["driverCores"] = self.driver_cores
        if self.driver_memory is not None:
            wire["driverMemory"] = self.driver_memory
        return wire

    def _copy_to(self, other: Any) -> None:
        other.num_executors = self.num_executors
        other.executor_cores = self.executor_cores
        other.executor_memory = self.executor_memory
        other.driver_cores = self.driver_cores
        other.driver_memory = self.driver_memory
        other.additional_properties = self.additional_properties
