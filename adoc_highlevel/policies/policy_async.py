"""A quality policy."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from adoc_api import Client, RetryConfig, catalog
from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError

from .._core.arguments import Ref
from .._core.handle import Extra, Handle
from .._core.lazy_list import AsyncLazyList
from .._core.lookup_async import find_policy
from .._core.times import Since, earliest_time
from .endpoints import endpoints_for
from .executor_async import AsyncExecutor, start_execution
from .gate_options import choose_marker
from .history_async import executions_of
from .inputs import RECONCILIATION_TYPES, PolicyExecutionInput, backing_assets, execution_body
from .results import FailureStrategy
from .waiting import WaitOptions

if TYPE_CHECKING:
    from ..quality.history import QualityHistory


class AsyncPolicy(Handle, models.Policy):
    """A data-quality, reconciliation or freshness policy, or one of a type that cannot be run from here.

    Attributes:
        id: The server's id.
        name: The policy's name.
        type: Its type, such as DATA_QUALITY.
        enabled: Whether it can be run.
        latest_execution: Its latest execution. Set only on the policies of a list.
        latest_failure: Its latest execution that failed. Set only by a filter with `failed` or `failed_since`.
        details: Its rules. Set when the policy was fetched with its type, or by `get_details`.
    """

    __slots__ = ()

    latest_execution: Extra[models.Execution] = Extra()
    latest_failure: Extra[models.Execution] = Extra()
    details: Extra[models.PolicyDetails] = Extra()

    async def get_details(self) -> models.PolicyDetails | None:
        """Fetch the policy's rules, and bring its other fields up to date.

        Returns:
            The rules, which are also kept in `details`.

        Raises:
            InvalidInputError: The policy is not of one of the three types that can be run.
        """
        typed = await typed_policy(self._api, self.type, self.id)
        self._refresh(typed)
        self.details = typed.details
        return self.details

    async def execute(
        self,
        request: PolicyExecutionInput | None = None,
        *,
        marker: models.MarkerConfig | None = None,
        sync: bool = True,
        incremental: bool = False,
        pipeline_run_id: Ref | None = None,
        failure_strategy: FailureStrategy = FailureStrategy.DoNotFail,
        sleep_interval: float | None = None,
        total_retries: int = -1,
        timeout: float | None = None,
        transient_retry: RetryConfig | None = None,
        on_poll: Callable[[models.ExecutionStatus], object] | None = None,
    ) -> AsyncExecutor:
        """Run the policy. To stop a job on bad data, use the client's `gate`.

        Args:
            request: How to run it. By default it reads every row.
            marker: Short for a request that bounds the policy's asset; for a reconciliation, the left one.
            sync: Whether to wait for the verdict.
            incremental: Read only what is new since the last incremental run.
            pipeline_run_id: The pipeline run to link the execution to.
            failure_strategy: Which outcomes raise. By default none does.
            sleep_interval: A fixed pause between polls. By default they start quickly and slow to one in 5 s.
            total_retries: How many pauses to allow, counted as 5 s each without `sleep_interval`. -1 sets no limit.
            timeout: Seconds to wait. By default there is no limit.
            transient_retry: The retry settings for this execution's requests.
            on_poll: Called with each status.

        Returns:
            The execution. Its `get_result` gives the verdict.

        Raises:
            InvalidInputError: The arguments contradict each other, or the policy's type cannot be run.
            ConflictError: An earlier execution of the policy is still running.
            QualityError: The verdict is one that the strategy fails on.

        Example:
            executor = policy.execute(marker=bounds_id_marker_config(id_column_name="order_id", from_id=1000))
        """
        options = WaitOptions(failure_strategy, sleep_interval, total_retries, timeout, transient_retry, on_poll)
        options.validate()
        if marker := choose_marker(marker=marker, incremental=incremental):
            if request is not None:
                raise InvalidInputError("Give a request or a marker, not both")
            kind = models.PolicyExecutionType("INCREMENTAL" if incremental else "SELECTIVE")
            request = PolicyExecutionInput(
                kind, marker_configs=[models.PolicyExecutionMarkerConfig(await self._asset_id(), marker)]
            )
        body = execution_body(self.type, request, incremental=incremental, pipeline_run_id=pipeline_run_id)
        use_engines_of(self, body)
        executor = await start_execution(self._api, self.type, self.id, body, options)
        if sync:
            await executor.get_result()
        return executor

    def get_executions(self) -> AsyncLazyList[models.Execution]:
        """List the policy's executions.

        Returns:
            The executions, newest first, as a lazy list.
        """
        return executions_of(self._api, self.type, self.id)

    async def history(self, *, since: Since | None = None) -> QualityHistory:
        """Fetch the policy's executions with their results, to see which slices failed, why, and the trend.

        Args:
            since: Only the executions that started since then: a `date`, a `datetime`, a `timedelta` counted back from
                now, or text such as `"2027-01-01"` or `"30d"`. By default, all of them.

        Returns:
            An entry for each execution, judged as a gate with default settings judges it. The oldest comes first, and
            an execution of a day or of another range of time stands at that range's start.

        Raises:
            InvalidInputError: `since` has none of those forms.

        Example:
            history = policy.history(since="30d")
            print([entry.slice for entry in history.failed])
        """
        from .past_results_async import history_of

        return await history_of(self._api, self, None if since is None else earliest_time(since))

    async def enable(self) -> Self:
        """Let the policy run.

        Returns:
            This policy, updated.
        """
        return await self._set_enabled(True)

    async def disable(self) -> Self:
        """Keep the policy from running.

        Returns:
            This policy, updated.
        """
        return await self._set_enabled(False)

    async def _set_enabled(self, enabled: bool) -> Self:
        reply = await catalog.set_policy_enabled.asyncio(self.id, client=self._api, body=models.EnableRequest(enabled))
        self._refresh(reply.rule)
        return self

    async def _asset_id(self) -> int:
        """The policy's asset. For a reconciliation it is the left one, as the server takes either."""
        if not self._asset_ids():
            await self.get_details()
        if not (ids := self._asset_ids()):
            raise InvalidInputError(f"Policy {self.name!r} names no asset for a marker to bound")
        return ids[0]

    def _asset_ids(self) -> list[int]:
        return [asset.table_asset_id for asset in backing_assets(self) if asset.table_asset_id is not None]


def use_engines_of(policy: models.Policy, body: models.PolicyExecutionRequest) -> None:
    """Name the policy's own engines in a request that names none, since the request's default is Spark."""
    body.engine_type = body.engine_type or policy.engine_type or models.EngineType.SPARK
    if policy.type in RECONCILIATION_TYPES:
        body.right_engine_type = body.right_engine_type or policy.right_engine_type


async def typed_policy(api: Client, policy_type: str, ref: Ref) -> AsyncPolicy:
    """A policy of a known type, with its rules in `details`."""
    endpoint = endpoints_for(policy_type).policy
    reply: models.PolicyWithDetails = await find_policy(api, ref, lambda text: endpoint.asyncio(text, client=api))
    policy = AsyncPolicy._from_model(reply.rule, api)
    policy.details = reply.details
    return policy
