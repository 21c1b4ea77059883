# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Trade a refresh token for new tokens.

POST /api/iam/refresh

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: Tokens.from_dict(data, consume=True),
    drops_suffix="/api",
)


def _call(*, body: Refresh) -> Call:
    return Call(
        OPERATION,
        "/iam/refresh",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: Refresh) -> Tokens:
    """Trade a refresh token for new tokens.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `Refresh`.

    Returns:
        Fresh tokens.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Tokens = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: Refresh) -> Tokens:
    """Trade a refresh token for new tokens.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `Refresh`.

    Returns:
        Fresh tokens.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Tokens = await client.asend(_call(body=body))
    return answer
