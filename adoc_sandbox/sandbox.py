"""The sandbox as its users see it."""

from __future__ import annotations

import os
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

from adoc_sandbox.app import App, service_class
from adoc_sandbox.catalog.registry import Registry
from adoc_sandbox.config import ConfigSource, load_config
from adoc_sandbox.faults import Faults
from adoc_sandbox.proxies import exemption
from adoc_sandbox.request_log import LoggedRequest
from adoc_sandbox.routing import router
from adoc_sandbox.server import HOST, FilePath, Server
from adoc_sandbox.service import Json, State

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx

    from adoc_highlevel import AdocClient, RetryConfig
    from adoc_sandbox.pipelines.store import Run


class Sandbox:
    """A stand-in server on loopback that keeps its state in memory. Use it in a `with` block, or start and stop it.

    Args:
        config: A dict, a YAML file or a folder of data files. By default, a small built-in shop.
        port: The port to listen on. By default, any free one.
        access_key: The access key that it accepts. By default, a random one.
        secret_key: The secret key that it accepts. By default, a random one.
        certfile: A PEM certificate, to speak TLS.
        keyfile: The certificate's private key, if `certfile` does not hold it.

    Raises:
        PolicyFileError: The config has a mistake.

    Example:
        ```python
        with Sandbox() as box, box.client() as adoc:
            assert adoc.gate("orders-freshness").passed
        ```
    """

    def __init__(
        self,
        config: ConfigSource = None,
        *,
        port: int = 0,
        access_key: str | None = None,
        secret_key: str | None = None,
        certfile: FilePath | None = None,
        keyfile: FilePath | None = None,
    ) -> None:
        self.access_key = access_key or secrets.token_hex(8).upper()
        self.secret_key = secret_key or secrets.token_hex(16)
        self.state = State(load_config(config), self.access_key, self.secret_key)
        self.state.part(Registry)  # now, so that a file added from here on needs a crawl
        for section in ("glue", "data_products"):
            if getattr(self.state.config, section) is not None:
                self.state.part(service_class(section))  # now, so that a mistake in its section shows at the start
        self._app = App(self.state)
        self._port, self._certfile, self._keyfile = port, certfile, keyfile
        self._server: Server | None = None
        self._stopped = False
        self._pid = os.getpid()

    def start(self) -> Self:
        """Open the port, and return the sandbox.

        Raises:
            OSError: The port is in use.
            RuntimeError: The sandbox has been stopped.
        """
        if self._stopped:
            raise RuntimeError("A stopped sandbox cannot start again; use outage() to take one down for a while")
        if self._server is None:
            self._server = Server(self._app, self._port, self._certfile, self._keyfile)
            self._pid = os.getpid()
        return self

    def stop(self) -> None:
        """Close the port. What the sandbox recorded can still be read."""
        if self._server and not self._stopped and self._pid == os.getpid():  # a forked child has no server thread
            self._stopped = True
            self._server.stop()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        """Where it listens, once started. Add `/torch` for the form that an on-premises install has."""
        if self._server is None:
            raise RuntimeError("The sandbox has not started; use `with Sandbox() as box:`")
        return f"{'https' if self._certfile else 'http'}://{HOST}:{self._server.port}"

    @property
    def env(self) -> dict[str, str]:
        """The variables that point `AdocClient()` here."""
        keys = {"ADOC_ACCESS_KEY": self.access_key, "ADOC_SECRET_KEY": self.secret_key}
        return {"ADOC_URL": self.url, **keys, **exemption()}

    def client(
        self,
        *,
        verify_ssl: bool | FilePath | SSLContext = True,
        timeout: float = 30.0,
        connect_timeout: float = 5.0,
        retry: RetryConfig | None = None,
        transport: httpx.BaseTransport | None = None,
    ) -> AdocClient:
        """A new client for this sandbox. It goes round any proxy that the environment names.

        Args:
            verify_ssl: What to trust when the sandbox speaks TLS, as for `AdocClient`.
            timeout: Seconds that one request may take.
            connect_timeout: Seconds that making a connection may take.
            retry: When to send a request again.
            transport: An httpx transport to send through.
        """
        from adoc_highlevel import AdocClient

        if transport is None and exemption():
            from httpx import HTTPTransport

            from adoc_api.network import ssl_context

            trust = os.fspath(verify_ssl) if isinstance(verify_ssl, os.PathLike) else verify_ssl
            transport = HTTPTransport(verify=ssl_context(trust))
        return AdocClient(
            self.url,
            self.access_key,
            self.secret_key,
            verify_ssl=verify_ssl,
            timeout=timeout,
            connect_timeout=connect_timeout,
            retry=retry,
            transport=transport,
        )

    @property
    def faults(self) -> Faults:
        """Adds latency and faults to requests."""
        return self._app.faults

    def go_down(self) -> None:
        """Cut every connection and refuse new ones, until `come_back()`. State is kept."""
        self._running().refuse()

    def come_back(self) -> None:
        """Accept connections again, after `go_down()`."""
        self._running().listen()

    @contextmanager
    def outage(self) -> Iterator[None]:
        """Be down for the length of a `with` block."""
        self.go_down()
        try:
            yield
        finally:
            self.come_back()

    def requests(self, operation: str | None = None) -> list[LoggedRequest]:
        """The latest 10,000 requests, oldest first.

        Args:
            operation: Only the requests for this operation, such as `"createSpan"`.

        Raises:
            ValueError: No operation has that id.
        """
        wanted = operation and router().named(operation).id
        return [request for request in self._app.log.latest.copy() if wanted in (None, request.operation)]

    def invalid_requests(self) -> list[LoggedRequest]:
        """The latest requests that broke the spec."""
        return list(self._app.log.invalid.copy())

    def request_counts(self) -> Counter[str]:
        """How often each operation has been asked for since the start."""
        return Counter(dict(self._app.log.counts))

    def runs(self, pipeline_uid: str | None = None) -> list[Run]:
        """The runs in order of arrival, each with its spans and their events.

        Args:
            pipeline_uid: Only the runs of this pipeline.
        """
        from adoc_sandbox.pipelines.store import Store

        runs = list(self.state.part(Store).runs.values())
        return [run for run in runs if pipeline_uid in (None, run.pipeline.uid)]

    def lineage_events(self) -> list[Json]:
        """The latest 10,000 OpenLineage events, oldest first, as they were sent. No pipelines are made from them."""
        from adoc_sandbox.pipelines.lineage import Handlers

        return list(self.state.part(Handlers).events.copy())

    @staticmethod
    def operations(*services: str) -> list[str]:
        """The ids of the operations that the sandbox serves. It answers 422 to the others.

        Args:
            *services: Only those of these specs, such as `"pipeline"` or `"catalog"`.
        """
        return [
            operation.id
            for operation in router().operations.values()
            if (not services or operation.service in services)
            and hasattr(service_class(operation.service, operation.handler_name), operation.handler_name)
        ]

    def _running(self) -> Server:
        if self._server is None or self._stopped:
            raise RuntimeError("The sandbox is not running")
        return self._server
