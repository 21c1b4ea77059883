# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Compute` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .compute_status import ComputeStatus


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Compute(Model):
    """The answer of `get_compute`.

    Attributes:
        status: A job that runs once has `status`. One that runs on a schedule has `schedule_state` in its
            place.
        identifier: Its id, or its name or uid.
        urn: `urn` on the wire.
        name: Its name.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    status: ComputeStatus
    identifier: str | None = None
    urn: str | None = None
    name: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.status = (
            missing("Compute.status")
            if (value := rest.pop("status", None)) is None
            else ComputeStatus.from_dict(value, consume)
        )
        self.identifier = rest.pop("identifier", None)
        self.urn = rest.pop("urn", None)
        self.name = rest.pop("name", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["status"] = self.status.to_dict()
            if self.identifier is not None:
                wire["identifier"] = self.identifier
            if self.urn is not None:
                wire["urn"] = self.urn
            if self.name is not None:
                wire["name"] = self.name
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.status = self.status
        other.identifier = self.identifier
        other.urn = self.urn
        other.name = self.name
        other.additional_properties = self.additional_properties
