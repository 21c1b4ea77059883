"""Calls to the service, with a token that is renewed when it expires."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from adoc_api import data_products as api
from adoc_api.data_products import models
from adoc_api.errors import APIError, AuthenticationError

from .connection import ProductConnection, as_identifier

T = TypeVar("T")


async def call(
    connection: ProductConnection, endpoint: Callable[..., Awaitable[T]], identifier: str | UUID, **arguments: Any
) -> T:
    """Call a generated endpoint. If the token is refused, renew it and call once more."""
    send = partial(endpoint, identifier=as_identifier(identifier), **arguments)
    tokens = connection.tokens or await _renew(connection, None)
    try:
        return await send(client=connection.signed(tokens))
    except AuthenticationError as error:
        if error.status != 401 or not (connection.login or (tokens and tokens.refresh_token)):
            raise
    return await send(client=connection.signed(await _renew(connection, tokens)))


async def _renew(connection: ProductConnection, stale: models.Tokens | None) -> models.Tokens | None:
    if connection.tokens is stale and stale and stale.refresh_token:
        try:
            fresh = await api.refresh_tokens.asyncio(client=connection, body=models.Refresh(stale.refresh_token))
            fresh.refresh_token = fresh.refresh_token or stale.refresh_token
            connection.tokens = fresh
        except APIError as error:
            if error.transient or (connection.tokens is stale and not connection.login):
                raise
    if connection.tokens is stale and connection.login:  # No refresh, here or in another thread, has worked.
        connection.tokens = await api.log_in.asyncio(client=connection, body=connection.login)
    return connection.tokens
