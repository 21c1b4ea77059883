# Written by `make generate` from adoc_highlevel/_core/service_async.py. Do not edit.
"""What the clients of all three services share."""

from typing import Self

from adoc_api import Client

from .concurrency import close_client


class Service:
    """A client that can be closed, and used as a context manager.

    Attributes:
        api: The low-level client, which the generated endpoints take.
    """

    api: Client

    def close(self) -> None:
        """Close the connections. A later call opens new ones."""
        close_client(self.api)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
