"""The sandbox as its users see it."""

from __future__ import annotations

import os
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from adoc_sandbox.app import App, service_class
from adoc_sandbox.catalog.registry import Registry
from adoc_sandbox.config import ConfigSource, load_config
from adoc_sandbox.faults import Faults
from adoc_sandbox.proxies import exemption
from adoc_sandbox.request_log import LoggedRequest
from adoc_sandbox.routing import router
from adoc_sandbox.server import HOST, FilePath, Server
from adoc_sandbox.service import State

if TYPE_CHECKING:
    from adoc_highlevel import AdocClient
    from adoc_sandbox.pipelines.store import Run


class Sandbox:
    """A server on loopback that keeps its state in memory. Use it in a `with` block, or `start()` and `stop()` it.

    `config` is a dict, a YAML file or a folder of data files; without one it serves a small built-in shop. The port is
    any free one and the keys are random, unless given. With `certfile` (and `keyfile`) it speaks TLS.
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
        """Add `/torch` for the form of an on-premises install."""
        if self._server is None:
            raise RuntimeError("The sandbox has not started; use `with Sandbox() as box:`")
        return f"{'https' if self._certfile else 'http'}://{HOST}:{self._server.port}"

    @property
    def env(self) -> dict[str, str]:
        """The variables that point `AdocClient()` here."""
        keys = {"ADOC_ACCESS_KEY": self.access_key, "ADOC_SECRET_KEY": self.secret_key}
        return {"ADOC_URL": self.url, **keys, **exemption()}

    def client(self, **settings: Any) -> AdocClient:
        """A new client for this sandbox, with any other settings that `AdocClient` takes."""
        from adoc_highlevel import AdocClient

        if exemption() and "transport" not in settings:
            from httpx import HTTPTransport

            from adoc_api.network import ssl_context

            trust = settings.get("verify_ssl", True)
            trust = os.fspath(trust) if isinstance(trust, os.PathLike) else trust
            settings["transport"] = HTTPTransport(verify=ssl_context(trust))
        return AdocClient(self.url, self.access_key, self.secret_key, **settings)

    @property
    def faults(self) -> Faults:
        return self._app.faults

    def go_down(self) -> None:
        """Cut every connection and refuse new ones, until `come_back()`. State is kept."""
        self._running().refuse()

    def come_back(self) -> None:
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
        """The latest requests, oldest first: all, or those for one operation."""
        wanted = operation and router().named(operation).id
        return [request for request in self._app.log.latest.copy() if wanted in (None, request.operation)]

    def invalid_requests(self) -> list[LoggedRequest]:
        """The latest requests that broke the spec."""
        return list(self._app.log.invalid.copy())

    def request_counts(self) -> Counter[str]:
        """How often each operation has been asked for since the start."""
        return Counter(dict(self._app.log.counts))

    def runs(self, pipeline_uid: str | None = None) -> list[Run]:
        """Every run, or one pipeline's, in order of arrival, each with its spans and their events."""
        from adoc_sandbox.pipelines.store import Store

        runs = list(self.state.part(Store).runs.values())
        return [run for run in runs if pipeline_uid in (None, run.pipeline.uid)]

    @staticmethod
    def operations(*services: str) -> list[str]:
        """The ids of the operations that have a handler: in the specs named, such as "pipeline", or in all."""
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
