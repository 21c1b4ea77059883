"""One execution of a policy: starting it, waiting for it and cancelling it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypedDict, Unpack

import attrs

from adoc_api import Client, RetryConfig, catalog
from adoc_api.errors import AdocError, APIError, ConfigError, InvalidInputError

from .._core.arguments import Ref, check_options, id_of
from .._core.lookup_async import find_id
from .._core.loops_async import wait
from .._core.polling import Schedule
from .results import ExecutionResult, FailureStrategy, status_of

if TYPE_CHECKING:
    from adoc_api.catalog import models

    from ..client_async import AsyncAdocClient

log = logging.getLogger("adoc")


class Endpoints(NamedTuple):
    """The wire has the same operations three times over, once for each type of policy that can be run."""

    policy: Any
    start: Any
    details: Any
    result: Any


def endpoints_for(policy_type: str) -> Endpoints:
    match policy_type:
        case "DATA_QUALITY":
            return Endpoints(
                catalog.get_data_quality_policy,
                catalog.start_data_quality_execution,
                catalog.get_data_quality_execution,
                catalog.get_data_quality_result,
            )
        case "RECONCILIATION" | "EQUALITY":
            return Endpoints(
                catalog.get_reconciliation_policy,
                catalog.start_reconciliation_execution,
                catalog.get_reconciliation_execution,
                catalog.get_reconciliation_result,
            )
        case "DATA_CADENCE":
            return Endpoints(
                catalog.get_freshness_policy,
                catalog.start_freshness_execution,
                catalog.get_freshness_execution,
                catalog.get_freshness_result,
            )
    raise InvalidInputError(f"This works for DATA_QUALITY, RECONCILIATION and DATA_CADENCE policies, not {policy_type}")


class WaitOptions(TypedDict, total=False):
    failure_strategy: FailureStrategy
    #: A fixed pause between polls. By default they start quickly and slow to one in 5 s.
    sleep_interval: float | None
    #: How many pauses to allow, counted as 5 s each without `sleep_interval`. -1 sets no limit.
    total_retries: int
    timeout: float | None
    transient_retry: RetryConfig | None
    on_poll: Callable[[models.ExecutionStatus], object] | None


class AsyncExecutor:
    """An execution. Save its `policy_type` and `id`, and another process can attach to it by this constructor."""

    _ref_kind = "execution"

    def __init__(
        self,
        client: AsyncAdocClient | Client,
        policy_type: models.PolicyType | str,
        execution_id: Ref,
        **options: Unpack[WaitOptions],
    ) -> None:
        endpoints_for(policy_type)
        self.id = id_of("execution", execution_id)
        self.policy_type = catalog.models.PolicyType(policy_type)
        self.policy_name = f"execution {self.id}"
        #: The outcome of the latest wait.
        self.result: ExecutionResult | None = None
        self._api = client if isinstance(client, Client) else client.api
        self._options = options

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.policy_type!r}, {self.id})"

    @classmethod
    async def start(
        cls,
        api: Client,
        policy_type: models.PolicyType | str,
        policy_id: int,
        body: models.PolicyExecutionRequest,
        **options: Unpack[WaitOptions],
    ) -> Self:
        _plan(options)  # Bad options are refused before anything starts.
        client = api.with_retry(options.get("transient_retry"))
        if body.marker_configs:
            body.marker_configs = [
                attrs.evolve(one, asset_id=await find_id(client, "asset", one.asset_id)) for one in body.marker_configs
            ]
        reply: models.ExecutionDetails = await endpoints_for(policy_type).start.asyncio(
            policy_id, client=client, body=body
        )
        executor = cls(api, policy_type, reply.execution.id, **options)
        executor.policy_name = reply.execution.rule_name or f"policy {policy_id}"
        return executor

    async def get_status(self, *, transient_retry: RetryConfig | None = None) -> models.ExecutionStatus:
        """The verdict if there is one, else the progress. Raises if the server cannot be asked."""
        status, _ = await self._poll(transient_retry, with_rules=False)
        return status

    async def poll(self, *, transient_retry: RetryConfig | None = None) -> models.ExecutionStatus:
        """Like `get_status`, and also sets `result` once the execution has finished."""
        status, result = await self._poll(transient_retry, with_rules=True)
        self.result = result
        return status

    async def _poll(
        self, retry: RetryConfig | None, *, with_rules: bool
    ) -> tuple[models.ExecutionStatus, ExecutionResult | None]:
        api = self._api.with_retry(retry or self._options.get("transient_retry"))
        endpoints = endpoints_for(self.policy_type)
        try:
            reply: models.ExecutionResult = await endpoints.result.asyncio(self.id, client=api)
        except AdocError as error:
            self._label(error)
            raise
        self.policy_name = reply.execution.rule_name or self.policy_name
        status, finished = status_of(reply)
        if not finished:
            return status, None
        measurements = []
        if with_rules and reply.items:
            try:  # Only this second answer has each rule's row counts, and the verdict stands without them.
                measurements = (await endpoints.details.asyncio(self.id, client=api.with_retry(RetryConfig(2)))).items
            except AdocError as error:
                log.warning("The row counts of execution %s's rules are missing: %s", self.id, error)
        result = ExecutionResult.read(reply, measurements)
        return result.status, result

    async def get_result(self, **options: Unpack[WaitOptions]) -> ExecutionResult:
        """Wait for the verdict. An option that is not given here is taken from the call that made the executor."""
        options = self._options | options
        strategy, schedule = _plan(options)
        if self.result is None or self.result.synthetic:
            try:
                await wait(
                    lambda: self.poll(transient_retry=options.get("transient_retry")),
                    lambda _: self.result is not None,
                    what=repr(self.policy_name),
                    schedule=schedule,
                    on_poll=options.get("on_poll"),
                )
            except AdocError as error:
                self._label(error)
                if strategy is not FailureStrategy.DoNotFail or isinstance(error, ConfigError):
                    raise
                self.result = ExecutionResult.without_verdict(self.id, self.policy_name, error)
        assert self.result is not None
        return self.result.enforce(strategy)

    async def cancel(self) -> None:
        """Stop the execution. One that has finished already is left as it is."""
        try:
            await catalog.cancel_execution.asyncio(self.id, client=self._api, body={})
        except APIError as error:
            if error.transient or (await self._poll(None, with_rules=False))[1] is None:
                raise

    def _label(self, error: AdocError) -> None:
        if error.execution_id is None:
            error.execution_id = self.id
            error.extend(f"The execution id is {self.id}")


def _plan(options: WaitOptions) -> tuple[FailureStrategy, Schedule]:
    check_options("A wait", options, WaitOptions)
    strategy = FailureStrategy(options.get("failure_strategy", FailureStrategy.DoNotFail))
    return strategy, Schedule(options.get("timeout"), options.get("sleep_interval"), options.get("total_retries", -1))
