# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get how a policy stores its rows, by its name.

GET /catalog-server/api/rules/byName/{name}/configuration

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_configuration import PolicyConfiguration

OPERATION = Operation(
    name="getPolicyConfigurationByName",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyConfiguration.from_dict(data, consume=True),
)


def _call(name: str) -> Call:
    return Call(
        OPERATION,
        "/rules/byName/" + segment("name", name) + "/configuration",
    )


def sync(name: str, *, client: Client) -> PolicyConfiguration:
    """Get how a policy stores its rows, by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The settings.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyConfiguration = client.send(_call(name))
    return answer


async def asyncio(name: str, *, client: Client) -> PolicyConfiguration:
    """Get how a policy stores its rows, by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The settings.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyConfiguration = await client.asend(_call(name))
    return answer
