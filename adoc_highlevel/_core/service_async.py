"""What the clients of all three services share."""

from typing import Self

from adoc_api import Client

from .concurrency_async import close_client


class AsyncService:
    """A client that can be closed, and used as a context manager.

    Attributes:
        api: The low-level client, which the generated endpoints take.
    """

    api: Client

    async def aclose(self) -> None:
        """Close the connections. A later call opens new ones."""
        await close_client(self.api)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
