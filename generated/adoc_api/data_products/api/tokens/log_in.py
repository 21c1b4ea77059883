# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Trade a user name and password for tokens.

POST /api/iam/login

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.login import Login
from ...models.tokens import Tokens

OPERATION = Operation(
    name="logIn",
    method="POST",
    base_path="/api",
    retry_safe=True,
    read=lambda data: Tokens.from_dict(data, consume=True),
    drops_suffix="/api",
)


def _call(*, body: Login) -> Call:
    return Call(
        OPERATION,
        "/iam/login",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: Login) -> Tokens:
    """Trade a user name and password for tokens.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `Login`.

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


async def asyncio(*, client: Client, body: Login) -> Tokens:
    """Trade a user name and password for tokens.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `Login`.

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
