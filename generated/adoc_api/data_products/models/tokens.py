# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Tokens` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class Tokens(Model):
    """The `Tokens` schema.

    Attributes:
        access_token: `access_token` on the wire.
        refresh_token: `refresh_token` on the wire.
        expires_in: Seconds for which the access token is good.
        refresh_expires_in: Seconds for which the refresh token is good.
        token_type: `token_type` on the wire.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    access_token: str = attrs.field(repr=False)
    refresh_token: str | None = attrs.field(repr=False, default=None)
    expires_in: int | None = None
    """Seconds for which the access token is good."""
    refresh_expires_in: int | None = None
    """Seconds for which the refresh token is good."""
    token_type: str | None = None
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.access_token = (
            missing("Tokens.access_token") if (value := rest.pop("access_token", None)) is None else value
        )
        self.refresh_token = rest.pop("refresh_token", None)
        self.expires_in = rest.pop("expires_in", None)
        self.refresh_expires_in = rest.pop("refresh_expires_in", None)
        self.token_type = rest.pop("token_type", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["access_token"] = self.access_token
        if self.refresh_token is not None:
            wire["refresh_token"] = self.refresh_token
        if self.expires_in is not None:
            wire["expires_in"] = self.expires_in
        if self.refresh_expires_in is not None:
            wire["refresh_expires_in"] = self.refresh_expires_in
        if self.token_type is not None:
            wire["token_type"] = self.token_type
        return wire

    def _copy_to(self, other: Any) -> None:
        other.access_token = self.access_token
        other.refresh_token = self.refresh_token
        other.expires_in = self.expires_in
        other.refresh_expires_in = self.refresh_expires_in
        other.token_type = self.token_type
        other.additional_properties = self.additional_properties
