"""The ADOC client."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Literal, Self

from adoc_api import Client, RetryConfig

from ._core.concurrency_async import run_blocking
from ._core.connection import connect
from ._core.request_async import AsyncRequestVerb
from ._core.service_async import AsyncService
from .catalog.verbs_async import AsyncCatalogVerbs
from .pipelines.verbs_async import AsyncPipelineVerbs
from .policies.files.verbs_async import AsyncPolicyFileVerbs
from .policies.verbs_async import AsyncPolicyVerbs

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from adoc_api.client import Transport, VerifySsl
    from adoc_api.pipeline.models import PipelineMetadata

    from .tracking.account import Account, Delivery
    from .tracking.blocks import TrackedRun


class AsyncAdocClient(
    AsyncService, AsyncPipelineVerbs, AsyncPolicyVerbs, AsyncPolicyFileVerbs, AsyncCatalogVerbs, AsyncRequestVerb
):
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
        verify_ssl: VerifySsl = True,
        timeout: float = 30.0,
        connect_timeout: float = 5.0,
        retry: RetryConfig | None = None,
        transport: Transport | None = None,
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
        """Make a client that shares another's connections and keys.

        Args:
            api: The other client's `api`, or a changed copy of it.

        Returns:
            The new client.

        Example:
            impatient = AdocClient.using(adoc.api.with_retry(RetryConfig(max_attempts=1)))
        """
        client = cls.__new__(cls)
        client.api = api
        return client

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.api.url!r})"

    def __getstate__(self) -> dict[str, Client]:
        return {"api": self.api}

    @cached_property
    def _account(self) -> Account:
        from .tracking.account import Account

        return Account(self.api)

    def track(
        self,
        pipeline_uid: str,
        *,
        name: str | None = None,
        description: str | None = None,
        meta: PipelineMetadata | None = None,
        context: Mapping[str, object] | None = None,
        continuation_id: str | None = None,
        finish: bool | Literal["never"] = True,
        once: bool = False,
        wait: bool = True,
        on_event: Callable[[dict[str, Any]], object] | None = None,
    ) -> TrackedRun:
        """Record a run of a pipeline, as a `with` block or a decorator.

        Records go to a journal on disk and are delivered in the background, so an outage neither holds up nor breaks
        the job. The pipeline is created if it is missing, and keeps every setting that is not given.

        Args:
            pipeline_uid: The pipeline's uid.
            name: The pipeline's name.
            description: The pipeline's description.
            meta: The pipeline's owner, team and code location.
            context: The run's arguments.
            continuation_id: Join the open run that has this id, or start one.
            finish: False leaves the run open unless the block fails. "never" leaves it open even then.
            once: Send nothing if a run with this `continuation_id` has been recorded before.
            wait: Whether leaving the block waits for delivery. If not, the process waits once, at its exit.
            on_event: Called with a dict for each event, log line and failed block of this process. Its keys are
                `span`, `uid`, `at`, `context` and `log`. On the server, the span's uid may end in `-<span_suffix>`.

        Returns:
            A block that has not started yet.

        Raises:
            InvalidInputError: The uid is empty, or `finish` or `once` is wrong.
            ConfigError: A tracking setting in the environment is unusable.

        Example:
            with adoc.track("orders_etl") as run:
                with run.job("load", inputs=["lake.sales.orders"]) as job:
                    job.event("copied", rows=1200)
        """
        from .tracking.blocks import RunSpec, TrackedRun

        spec = RunSpec(name, description, meta, context, continuation_id, finish, once, wait, on_event)
        return TrackedRun(self._account, pipeline_uid, spec)

    async def flush(self, timeout: float | None = None) -> Delivery:
        """Deliver what tracking has recorded for this URL and access key, in this process or an earlier one.

        Args:
            timeout: Keep trying for this many seconds. Without it, wait as a block does, and so give up early in an
                outage.

        Returns:
            The counts after the wait. `pending` includes what other processes left.

        Example:
            assert adoc.flush(timeout=60).pending == 0
        """
        return await run_blocking(partial(self._account.flush, timeout))

    @property
    def delivery(self) -> Delivery:
        """How many of this process's tracking records were sent, are pending and were rejected."""
        return self._account.delivery
