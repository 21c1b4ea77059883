# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The `PipelineMetadata` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PipelineMetadata(Model):
    """Who looks after a pipeline or a job, and where its code is.

    Attributes:
        owner: Who owns it.
        team: The team that owns it.
        code_location: Where its source code is.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    owner: str | None = None
    team: str | None = None
    code_location: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.owner = rest.pop("owner", None)
        self.team = rest.pop("team", None)
        self.code_location = rest.pop("codeLocation", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.owner is not None:
            wire["owner"] = self.owner
        if self.team is not None:
            wire["team"] = self.team
        if self.code_location is not None:
            wire["codeLocation"] = self.code_location
        return wire

    def _copy_to(self, other: Any) -> None:
        other.owner = self.owner
        other.team = self.team
        other.code_location = self.code_location
        other.additional_properties = self.additional_properties
