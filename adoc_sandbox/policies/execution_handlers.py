"""The operations that start, read, list and cancel executions. Those that exist for each policy type share a method."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partialmethod
from typing import Any

from adoc_api.errors import InvalidInputError
from adoc_sandbox.catalog.datasources import action_result
from adoc_sandbox.catalog.registry import Registry
from adoc_sandbox.pipelines.store import Store
from adoc_sandbox.service import Json, Refusal, Request, Service, State, found, not_emulated, page_of, sorted_by

from . import execution_wire, running
from .handlers import Handlers as PolicyHandlers
from .store import Execution, StoredPolicy

_NEVER = datetime.max.replace(tzinfo=UTC)
_ORDERS: dict[str, Callable[[Execution], object]] = {
    "id": lambda execution: execution.id,
    "startedAt": lambda execution: (execution.started_at, execution.id),
    "finishedAt": lambda execution: (execution.finished_at or _NEVER, execution.id),
}


class Handlers(Service):
    """Runs the stored policies, and keeps their executions."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.executions: dict[int, Execution] = {}
        self._pool = ThreadPoolExecutor(4, "adoc-sandbox-policy")

    def close(self) -> None:
        """Drop the evaluations that have not begun."""
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def _start(self, kind: str, request: Request) -> Json:
        policy, body = self._policy(request, kind), request.body
        name, registry = policy.name, self.state.part(Registry)
        async with policy.starting:
            if policy.archived or not policy.enabled:
                raise Refusal(422, f"Policy {name!r} is {'archived' if policy.archived else 'disabled'}")
            if policy.latest and not policy.latest.finished_at:
                raise Refusal(422, f"Previous execution of rule {name} has not completed")
            if (run_id := body.get("pipelineRunId")) is not None:
                found(self.state.part(Store).runs.get(run_id), f"Pipeline run {run_id}")
            asset_ids = [registry.existing_asset(uid).id for uid in policy.config.assets]
            try:
                plan = await asyncio.to_thread(running.plan, policy, body, self.state.config, asset_ids)
            except InvalidInputError as error:
                raise Refusal(422, f"Policy {name!r} cannot run: {error}") from None
            execution = Execution(self.state.next_id(), policy, body, plan.rules)
            self.executions[execution.id] = execution
            policy.executions.append(execution)
            execution.task = self.state.spawn(running.run(execution, plan, self._pool))
        return execution_wire.details(execution)

    start_data_quality_execution = start_data_quality_execution_by_name = partialmethod(_start, "DATA_QUALITY")
    start_reconciliation_execution = start_reconciliation_execution_by_name = partialmethod(_start, "RECONCILIATION")
    start_freshness_execution = partialmethod(_start, "DATA_CADENCE")

    def _get_details(self, kind: str, request: Request) -> Json:
        return execution_wire.details(self._execution(request, kind))

    get_data_quality_execution = partialmethod(_get_details, "DATA_QUALITY")
    get_reconciliation_execution = partialmethod(_get_details, "RECONCILIATION")
    get_freshness_execution = partialmethod(_get_details, "DATA_CADENCE")

    def _get_result(self, kind: str, request: Request) -> Json:
        return execution_wire.result(self._execution(request, kind))

    get_data_quality_result = partialmethod(_get_result, "DATA_QUALITY")
    get_reconciliation_result = partialmethod(_get_result, "RECONCILIATION")
    get_freshness_result = partialmethod(_get_result, "DATA_CADENCE")

    def _history(self, kind: str, request: Request) -> Json:
        return _page(self._policy(request, kind).executions, request.query)

    list_data_quality_executions = list_data_quality_executions_by_name = partialmethod(_history, "DATA_QUALITY")
    list_reconciliation_executions = list_reconciliation_executions_by_name = partialmethod(_history, "RECONCILIATION")

    def list_executions(self, request: Request) -> Json:
        """The executions of all policies that match the query's filters."""
        query = request.query
        if query.get("sourceTypeIds"):
            raise not_emulated("the filter sourceTypeIds")
        if "ruleId" in query:
            executions = self.state.part(PolicyHandlers).policy(query["ruleId"]).executions
        else:
            executions = list(self.executions.values())
        return _page([execution for execution in executions if self._matches(execution, query)], query)

    def _matches(self, execution: Execution, query: Json) -> bool:
        policy = execution.policy.config
        assets = list(filter(None, map(self.state.part(Registry).asset, policy.assets)))
        tests: dict[str, Callable[[Any], bool]] = {
            "ruleType": lambda types: policy.type in types,
            "executionStatus": lambda statuses: execution.status in statuses,
            "assetIds": lambda ids: any(asset.id in ids for asset in assets),
            "assemblyIds": lambda ids: any(asset.datasource.id in ids for asset in assets),
        }
        return all(test(query[name]) for name, test in tests.items() if query.get(name))

    def cancel_execution(self, request: Request) -> Json:
        """Stop an execution. One that has finished stays as it is."""
        execution, message = self._execution(request), "The execution had already finished"
        if execution.task and not execution.finished_at:
            execution.task.cancel()
            execution.finish("ABORTED")
            message = "The execution was cancelled"
        return action_result("SUCCESS", message)

    def _policy(self, request: Request, kind: str) -> StoredPolicy:
        return self.state.part(PolicyHandlers).requested(request, kind)

    def _execution(self, request: Request, kind: str | None = None) -> Execution:
        number = request.path["executionId"]
        execution = found(self.executions.get(number), f"Execution {number}")
        if kind not in (None, execution.policy.type):
            raise Refusal(404, f"Execution {number} is of the type {execution.policy.type}, not {kind}")
        return execution


def _page(oldest_first: list[Execution], query: Json) -> Json:
    page, meta = page_of(sorted_by(oldest_first[::-1], query, _ORDERS), query)
    return {"executions": [execution_wire.listing(execution) for execution in page], "meta": meta}
