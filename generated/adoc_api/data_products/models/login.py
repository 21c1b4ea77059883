# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Login` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Login(Model):
    """The request body of `log_in`.

    Attributes:
        user: `user` on the wire.
        password: `password` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    user: str
    password: str = attrs.field(repr=False)
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.user = missing("Login.user") if (value := rest.pop("user", None)) is None else value
        self.password = missing("Login.password") if (value := rest.pop("password", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["user"] = self.user
        wire["password"] = self.password
        return wire

    def _copy_to(self, other: Any) -> None:
        other.user = self.user
        other.password = self.password
        other.additional_properties = self.additional_properties
