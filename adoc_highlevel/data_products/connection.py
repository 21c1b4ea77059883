"""The service's URL, and the secrets that open it."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING
from uuid import UUID

from adoc_api import Client, RetryConfig
from adoc_api.data_products import models
from adoc_api.errors import APIError, ConfigError, InvalidInputError

from .._core.text import printable

if TYPE_CHECKING:
    import httpx

    from adoc_api.client import Transport, VerifySsl

PREFIX = "DATA_PRODUCTS_"


class ProductConnection(Client):
    """A client whose token can be replaced. Like any client, it shows no secret and refuses to be pickled."""

    login: models.Login | None = None
    tokens: models.Tokens | None = None

    def signed(self, tokens: models.Tokens | None) -> ProductConnection:
        """Return a copy that sends this access token."""
        return self.with_credentials({"Authorization": f"Bearer {tokens.access_token.strip()}"} if tokens else {})

    def _secrets(self) -> Iterable[str | None]:
        tokens = (self.tokens.access_token, self.tokens.refresh_token) if self.tokens else ()
        return (*tokens, self.login.password if self.login else None, *super()._secrets())

    def error_for(self, error: APIError, response: httpx.Response) -> APIError:
        """Add the service's own code for a refusal to the error."""
        with suppress(ValueError, TypeError):
            if kind := models.Problem.from_dict(response.json()).type:
                code = printable(self.redact(str(kind))[:100])
                return type(error)(error.message, operation=error.operation, status=error.status, code=code)
        return error


def connect(
    url: str | None,
    *,
    org: str | None,
    token: str | None,
    refresh_token: str | None,
    user: str | None,
    password: str | None,
    verify_ssl: VerifySsl,
    timeout: float,
    connect_timeout: float,
    retry: RetryConfig | None,
    transport: Transport | None,
) -> ProductConnection:
    """Take each setting from its argument, else from the environment. A secret that is passed overrides all there."""
    url, org = url or os.environ.get(f"{PREFIX}URL"), org or os.environ.get(f"{PREFIX}ORG")
    if token is None and refresh_token is None and password is None:
        password = os.environ.get(f"{PREFIX}PASSWORD")
        token = None if user or password else os.environ.get(f"{PREFIX}TOKEN")
    if password:
        user = user or os.environ.get(f"{PREFIX}USER")
    token = token and token.strip()
    if not (url and org):
        raise ConfigError(f"Set {PREFIX}URL and {PREFIX}ORG, or pass url and org to the client")
    if not (token or (user and password)):
        raise ConfigError(f"Set {PREFIX}TOKEN, or {PREFIX}USER and {PREFIX}PASSWORD, or pass them to the client")
    connection = ProductConnection(
        url,
        headers={"x-org": org},
        verify_ssl=verify_ssl,
        timeout=timeout,
        connect_timeout=connect_timeout,
        retry=retry,
        transport=transport,
    )
    if token:
        connection.tokens = models.Tokens(token, refresh_token and refresh_token.strip())
        connection.signed(connection.tokens)  # A malformed token is refused now.
    if user and password:
        connection.login = models.Login(user, password)
    return connection


def as_identifier(value: str | UUID) -> str:
    """Spell the id of a product or a data object as the service does, or raise `InvalidInputError`."""
    try:
        return str(UUID(str(value).strip()))
    except ValueError:
        raise InvalidInputError(f"{value!r} is not an id: products and data objects are named by UUIDs") from None
