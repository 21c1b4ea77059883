# Written by `make generate` from adoc_highlevel/client_async.py. Do not edit.
"""The ADOC client."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING, Self, Unpack

import adoc_highlevel as public
from adoc_api import Client

from ._core.concurrency import run_blocking
from ._core.connection import ConnectionOptions, connect
from ._core.service import Service
from .catalog.verbs import CatalogVerbs
from .pipelines.verbs import PipelineVerbs
from .policies.verbs import PolicyVerbs

if TYPE_CHECKING:
    from .tracking import Delivery, TrackedRun, Tracker, TrackOptions


class AdocClient(Service, PipelineVerbs, PolicyVerbs, CatalogVerbs):
    """A pooled client for one ADOC server, safe across threads and forks. It touches no network until its first call.

    What is not passed comes from ADOC_URL, ADOC_ACCESS_KEY and ADOC_SECRET_KEY, or else from the vendor's TORCH_
    variables. The options are `verify_ssl`, `timeout`, `connect_timeout`, `retry` and `transport`. `api` is the client
    that the generated endpoints take.
    """

    def __init__(
        self,
        url: str | None = None,
        access_key: str | None = None,
        secret_key: str | None = None,
        **options: Unpack[ConnectionOptions],
    ) -> None:
        self.api = connect(url, access_key, secret_key, **options)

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
