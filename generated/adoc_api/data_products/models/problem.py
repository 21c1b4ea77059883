# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Problem` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Problem(Model):
    """The `Problem` schema.

    Attributes:
        type: The kind of refusal, such as `authorization-required`.
        detail: A message or, with status 422, a list of `{loc, msg, type}`.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    type: str | None = None
    """The kind of refusal, such as `authorization-required`."""
    detail: Any = None
    """A message or, with status 422, a list of `{loc, msg, type}`."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.type = rest.pop("type", None)
        self.detail = rest.pop("detail", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        if self.type is not None:
            wire["type"] = self.type
        if self.detail is not None:
            wire["detail"] = self.detail
        return wire

    def _copy_to(self, other: Any) -> None:
        other.type = self.type
        other.detail = self.detail
        other.additional_properties = self.additional_properties
