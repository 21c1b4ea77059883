# Written by `make generate` from adoc_highlevel/client_async.py. Do not edit.
"""The ADOC client."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING, Self, Unpack

import adoc_highlevel as public
from adoc_api import Client, RetryConfig

from ._core.concurrency import run_blocking
from ._core.connection import connect
from ._core.request import RequestVerb
from ._core.service import Service
from .catalog.verbs import CatalogVerbs
from .pipelines.verbs import PipelineVerbs
from .policies.verbs import PolicyVerbs

if TYPE_CHECKING:
    from os import PathLike
    from ssl import SSLContext

    import httpx

    from .tracking import Delivery, TrackedRun, Tracker, TrackOptions


class AdocClient(Service, PipelineVerbs, PolicyVerbs, CatalogVerbs, RequestVerb):
    """The client for one ADOC server: pipelines, policies, the catalog and tracking.

    It keeps a pool of connections, is safe across threads and forks, and touches no network until its first call.

    Args:
        url: The server, such as `https://acme.acceldata.app`. By default, ADOC_URL or TORCH_CATALOG_URL.
        access_key: By default, ADOC_ACCESS_KEY or TORCH_ACCESS_KEY.
        secret_key: By default, ADOC_SECRET_KEY or TORCH_SECRET_KEY.
        verify_ssl: False to skip the certificate check, or a CA file, a CA folder or an `SSLContext`.
        timeout: Seconds for one try of a request, from sending it to the last byte of the answer.
        connect_timeout: Seconds to open a connection.
        retry: When a failed request is sent again. By default, `RetryConfig()`.
        transport: An httpx transport to use in place of the built-in one.

    Attributes:
        api: The low-level client, which the generated endpoints take as `client=`.

    Raises:
        ConfigError: If a setting is missing or unusable.

    Example:
        adoc = AdocClient()
        with adoc.track("orders_etl") as run:
            run.gate("orders-freshness")
    """

    def __init__(
        self,
        url: str | None = None,
        access_key: str | None = None,
        secret_key: str | None = None,
        *,
        verify_ssl: bool | str | PathLike[str] | SSLContext = True,
        timeout: float = 30.0,
        connect_timeout: float = 5.0,
        retry: RetryConfig | None = None,
        transport: httpx.BaseTransport | httpx.BaseTransport | None = None,
    ) -> None:
        self.api = connect(
            url,
            access_key,
            secret_key,
            verify_ssl=verify_ssl,
            timeout=timeout,
            connect_timeout=connect_timeout,
            retry=retry,
            transport=transport,
        )

    @classmethod
    def using(cls, api: Client) -> Self:
        """A client on another's connections and keys, as in `using(adoc.api.with_retry(...))`."""
        client = cls.__new__(cls)
        client.api = api
        return client

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.api.url!r})"

    def __getstate__(self) -> dict[str, Client]:
        return {"api": self.api}

    @cached_property
    def _tracker(self) -> Tracker:
        from .tracking import Tracker

        return Tracker(public.AdocClient.using(self.api))

    def track(self, pipeline_uid: str, **options: Unpack[TrackOptions]) -> TrackedRun:
        """Record a run of a pipeline, as a `with` block or a decorator. It never blocks or breaks the job."""
        return self._tracker.track(pipeline_uid, **options)

    def flush(self, timeout: float | None = None) -> Delivery:
        """Deliver what tracking has recorded for this URL and access key, in this process or an earlier one."""
        return run_blocking(partial(self._tracker.flush, timeout))

    @property
    def delivery(self) -> Delivery:
        """How many tracking records were sent, are pending and were rejected."""
        return self._tracker.delivery
