"""A quality policy."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import Self, Unpack

from adoc_api import Client, catalog
from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError

from .._core.arguments import Ref
from .._core.handle import Extra, Handle
from .._core.lookup_async import find_policy
from .._core.loops_async import paginate
from .._core.paging import PAGE_SIZE, Page, page_of
from .executor_async import AsyncExecutor, WaitOptions, endpoints_for
from .inputs import PolicyExecutionInput, execution_body


class AsyncPolicy(Handle, models.Policy):
    """A data-quality, reconciliation or freshness policy, or one of a type that cannot be run from here."""

    __slots__ = ()

    #: Set on the policies of a list.
    latest_execution: Extra[models.Execution] = Extra()
    #: The rules. Set when the policy was fetched with its type, or by `get_details`.
    details: Extra[models.PolicyDetails] = Extra()

    async def get_details(self) -> models.PolicyDetails | None:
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
        **options: Unpack[WaitOptions],
    ) -> AsyncExecutor:
        """Run the policy, as `execute_policy` does. `marker` is short for a request that bounds the policy's asset."""
        if marker is not None:
            if request is not None:
                raise InvalidInputError("Give a request or a marker, not both")
            kind = models.PolicyExecutionType("INCREMENTAL" if incremental else "SELECTIVE")
            request = PolicyExecutionInput(
                kind, marker_configs=[models.PolicyExecutionMarkerConfig(await self._asset_id(), marker)]
            )
        body = execution_body(request, incremental=incremental, pipeline_run_id=pipeline_run_id)
        executor = await AsyncExecutor.start(self._api, self.type, self.id, body, **options)
        if sync:
            await executor.get_result()
        return executor

    async def _asset_id(self) -> int:
        """The policy's asset. For a reconciliation it is the left one, as the server takes either."""
        if not self._asset_ids():
            await self.get_details()
        if not (ids := self._asset_ids()):
            raise InvalidInputError(f"Policy {self.name!r} names no asset for a marker to bound")
        return ids[0]

    def _asset_ids(self) -> list[int]:
        assets = (self.backing_asset, self.left_backing_asset, *(self.backing_assets or ()))
        return [asset.table_asset_id for asset in assets if asset and asset.table_asset_id is not None]

    def get_executions(self) -> AsyncIterator[models.Execution]:
        """The policy's executions, newest first."""
        return executions_of(self._api, self.type, self.id)

    async def enable(self) -> Self:
        return await self._set_enabled(True)

    async def disable(self) -> Self:
        return await self._set_enabled(False)

    async def _set_enabled(self, enabled: bool) -> Self:
        reply = await catalog.set_policy_enabled.asyncio(self.id, client=self._api, body=models.EnableRequest(enabled))
        self._refresh(reply.rule)
        return self


async def typed_policy(api: Client, policy_type: str, ref: Ref) -> AsyncPolicy:
    endpoint = endpoints_for(policy_type).policy
    reply: models.PolicyWithDetails = await find_policy(api, ref, lambda text: endpoint.asyncio(text, client=api))
    policy = AsyncPolicy._from_model(reply.rule, api)
    policy.details = reply.details
    return policy


def executions_of(api: Client, policy_type: str, policy_id: int) -> AsyncIterator[models.Execution]:
    async def fetch(page: int) -> Page[models.Execution]:
        size, order = PAGE_SIZE, "finishedAt:DESC"
        if policy_type == "DATA_QUALITY":
            reply = await catalog.list_data_quality_executions.asyncio(
                policy_id, client=api, page=page, size=size, sort_by=order
            )
        elif policy_type in ("RECONCILIATION", "EQUALITY"):
            reply = await catalog.list_reconciliation_executions.asyncio(
                policy_id, client=api, page=page, size=size, sort_by=order
            )
        else:
            reply = await catalog.list_executions.asyncio(
                client=api, rule_id=policy_id, page=page, size=size, sort_by=order
            )
        return page_of([row.execution for row in reply.executions], reply.meta)

    return paginate(fetch, lambda execution: execution.id)
