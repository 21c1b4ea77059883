# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Resources` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Resources(Model):
    """A part of `Builder`.

    Attributes:
        docker_tag: A version, such as 0.0.23.
        executor_core_request: An amount of cores or memory, such as 0.5, 800m or 2048Mi.
        executor_core_limit: An amount of cores or memory, such as 0.5, 800m or 2048Mi.
        executor_instances: `executor_instances` on the wire.
        min_executor_instances: `min_executor_instances` on the wire.
        max_executor_instances: `max_executor_instances` on the wire.
        executor_memory: An amount of cores or memory, such as 0.5, 800m or 2048Mi.
        driver_core_request: An amount of cores or memory, such as 0.5, 800m or 2048Mi.
        driver_core_limit: An amount of cores or memory, such as 0.5, 800m or 2048Mi.
        driver_memory: An amount of cores or memory, such as 0.5, 800m or 2048Mi.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    docker_tag: str | None = None
    """A version, such as 0.0.23."""
    executor_core_request: str | None = None
    executor_core_limit: str | None = None
    executor_instances: int | None = None
    min_executor_instances: int | None = None
    max_executor_instances: int | None = None
    executor_memory: str | None = None
    driver_core_request: str | None = None
    driver_core_limit: str | None = None
    driver_memory: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.docker_tag = rest.pop("docker_tag", None)
        self.executor_core_request = rest.pop("executor_core_request", None)
        self.executor_core_limit = rest.pop("executor_core_limit", None)
        self.executor_instances = rest.pop("executor_instances", None)
        self.min_executor_instances = rest.pop("min_executor_instances", None)
        self.max_executor_instances = rest.pop("max_executor_instances", None)
        self.executor_memory = rest.pop("executor_memory", None)
        self.driver_core_request = rest.pop("driver_core_request", None)
        self.driver_core_limit = rest.pop("driver_core_limit", None)
        self.driver_memory = rest.pop("driver_memory", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.docker_tag is not None:
            wire["docker_tag"] = self.docker_tag
        if self.executor_core_request is not None:
            wire["executor_core_request"] = self.executor_core_request
        if self.executor_core_limit is not None:
            wire["executor_core_limit"] = self.executor_core_limit
        if self.executor_instances is not None:
            wire["executor_instances"] = self.executor_instances
        if self.min_executor_instances is not None:
            wire["min_executor_instances"] = self.min_executor_instances
        if self.max_executor_instances is not None:
            wire["max_executor_instances"] = self.max_executor_instances
        if self.executor_memory is not None:
            wire["executor_memory"] = self.executor_memory
        if self.driver_core_request is not None:
            wire["driver_core_request"] = self.driver_core_request
        if self.driver_core_limit is not None:
            wire["driver_core_limit"] = self.driver_core_limit
        if self.driver_memory is not None:
            wire["driver_memory"] = self.driver_memory
        return wire

    def _copy_to(self, other: Any) -> None:
        other.docker_tag = self.docker_tag
        other.executor_core_request = self.executor_core_request
        other.executor_core_limit = self.executor_core_limit
        other.executor_instances = self.executor_instances
        other.min_executor_instances = self.min_executor_instances
        other.max_executor_instances = self.max_executor_instances
        other.executor_memory = self.executor_memory
        other.driver_core_request = self.driver_core_request
        other.driver_core_limit = self.driver_core_limit
        other.driver_memory = self.driver_memory
        other.additional_properties = self.additional_properties
