# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.refresh import Refresh
from ...models.tokens import Tokens

OPERATION = Operation(
    name="refreshTokens",
    method="POST",
    base_path="/api",
    retry_safe=True,
    read=lambda data: Tokens.from_dict(data),
    drops_suffix="/api",
)


def _call(*, body: Refresh) -> Call:
    return Call(
        OPERATION,
        "/iam/refresh",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: Refresh) -> Tokens:
    """Trade a refresh token for new tokens."""
    answer: Tokens = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: Refresh) -> Tokens:
    """Trade a refresh token for new tokens."""
    answer: Tokens = await client.asend(_call(body=body))
    return answer
