# Written by `make generate` from adoc_highlevel/policies/policy_async.py. Do not edit.
"""A quality policy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self, Unpack

from adoc_api import Client, catalog
from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError

from .._core.arguments import Ref
from .._core.handle import Extra, Handle
from .._core.lookup import find_policy
from .._core.loops import paginate
from .._core.paging import PAGE_SIZE, Page, page_of
from .executor import Executor, WaitOptions, endpoints_for
from .inputs import PolicyExecutionInput, execution_body


class Policy(Handle, models.Policy):
    """A data-quality, reconciliation or freshness policy, or one of a type that cannot be run from here."""

    __slots__ = ()

    #: Set on the policies of a list.
    latest_execution: Extra[models.Execution] = Extra()
    #: The rules. Set when the policy was fetched with its type, or by `get_details`.
    details: Extra[models.PolicyDetails] = Extra()

    def get_details(self) -> models.PolicyDetails | None:
        typed = typed_policy(self._api, self.type, self.id)
        self._refresh(typed)
        self.details = typed.details
        return self.details

    def execute(
        self,
        request: PolicyExecutionInput | None = None,
        *,
        marker: models.MarkerConfig | None = None,
        sync: bool = True,
        incremental: bool = False,
        pipeline_run_id: Ref | None = None,
        **options: Unpack[WaitOptions],
    ) -> Executor:
        """Run the policy, as `execute_policy` does. `marker` is short for a request that bounds the policy's asset."""
        if marker is not None:
            if request is not None:
                raise InvalidInputError("Give a request or a marker, not both")
            kind = models.PolicyExecutionType("INCREMENTAL" if incremental else "SELECTIVE")
            request = PolicyExecutionInput(
                kind, marker_configs=[models.PolicyExecutionMarkerConfig(self._asset_id(), marker)]
            )
        body = execution_body(request, incremental=incremental, pipeline_run_id=pipeline_run_id)
        executor = Executor.start(self._api, self.type, self.id, body, **options)
        if sync:
            executor.get_result()
        return executor

    def _asset_id(self) -> int:
        """The policy's asset. For a reconciliation it is the left one, as the server takes either."""
        if not self._asset_ids():
            self.get_details()
        if not (ids := self._asset_ids()):
            raise InvalidInputError(f"Policy {self.name!r} names no asset for a marker to bound")
        return ids[0]

    def _asset_ids(self) -> list[int]:
        assets = (self.backing_asset, self.left_backing_asset, *(self.backing_assets or ()))
        return [asset.table_asset_id for asset in assets if asset and asset.table_asset_id is not None]

    def get_executions(self) -> Iterator[models.Execution]:
        """The policy's executions, newest first."""
        return executions_of(self._api, self.type, self.id)

    def enable(self) -> Self:
        return self._set_enabled(True)

    def disable(self) -> Self:
        return self._set_enabled(False)

    def _set_enabled(self, enabled: bool) -> Self:
        reply = catalog.set_policy_enabled.sync(self.id, client=self._api, body=models.EnableRequest(enabled))
        self._refresh(reply.rule)
        return self


def typed_policy(api: Client, policy_type: str, ref: Ref) -> Policy:
    endpoint = endpoints_for(policy_type).policy
    reply: models.PolicyWithDetails = find_policy(api, ref, lambda text: endpoint.sync(text, client=api))
    policy = Policy._from_model(reply.rule, api)
    policy.details = reply.details
    return policy


def executions_of(api: Client, policy_type: str, policy_id: int) -> Iterator[models.Execution]:
    def fetch(page: int) -> Page[models.Execution]:
        size, order = PAGE_SIZE, "finishedAt:DESC"
        if policy_type == "DATA_QUALITY":
            reply = catalog.list_data_quality_executions.sync(
                policy_id, client=api, page=page, size=size, sort_by=order
            )
        elif policy_type in ("RECONCILIATION", "EQUALITY"):
            reply = catalog.list_reconciliation_executions.sync(
                policy_id, client=api, page=page, size=size, sort_by=order
            )
        else:
            reply = catalog.list_executions.sync(client=api, rule_id=policy_id, page=page, size=size, sort_by=order)
        return page_of([row.execution for row in reply.executions], reply.meta)

    return paginate(fetch, lambda execution: execution.id)
