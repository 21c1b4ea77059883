"""The policy operations. Those that exist once for each type of policy share a method."""

from __future__ import annotations

import asyncio
import itertools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partialmethod
from typing import Any

from adoc_sandbox.catalog.datasources import action_result
from adoc_sandbox.catalog.registry import Asset, Registry
from adoc_sandbox.engine import EngineError
from adoc_sandbox.pipelines.store import Store
from adoc_sandbox.service import Json, Refusal, Request, Service, State, by_id_or_name, found, now, page_of, sorted_by

from . import execution_wire, policy_wire, running
from .store import Execution, StoredPolicy

_NEVER = datetime.max.replace(tzinfo=UTC)
_POLICY_ORDERS: dict[str, Callable[[StoredPolicy], object]] = {
    "id": lambda policy: policy.id,
    "name": lambda policy: policy.config.name,
    "createdAt": lambda policy: policy.created_at,
    "updatedAt": lambda policy: policy.updated_at,
}
_EXECUTION_ORDERS: dict[str, Callable[[Execution], object]] = {
    "id": lambda execution: execution.id,
    "startedAt": lambda execution: (execution.started_at, execution.id),
    "finishedAt": lambda execution: (execution.finished_at or _NEVER, execution.id),
}


class Handlers(Service):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        rule_ids, loaded = itertools.count(101), now()
        self.policies = {
            number: StoredPolicy(number, policy, {next(rule_ids): rule for rule in policy.rules}, loaded, loaded)
            for number, policy in enumerate(state.config.policies.values(), 1)
        }
        self.executions: dict[int, Execution] = {}
        self._by_name = {policy.config.name: policy for policy in self.policies.values()}
        self._pool = ThreadPoolExecutor(4, "adoc-sandbox-policy")

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    # Policies

    def list_policies(self, request: Request) -> Json:
        matching = [policy for policy in self.policies.values() if self._matches(policy, request.query)]
        page, meta = page_of(sorted_by(matching, request.query, _POLICY_ORDERS), request.query)
        with_latest = request.query.get("withLatestExecution")
        rows: list[Json] = [
            {
                "rule": policy_wire.policy(policy, self._assets(policy)),
                "execution": execution_wire.execution(policy.latest) if with_latest and policy.latest else None,
                "childRules": [],
            }
            for policy in page
        ]
        return {"rules": rows, "meta": {**meta, "archivedPolicyCount": 0}}

    def _matches(self, policy: StoredPolicy, query: Json) -> bool:
        latest, assets = policy.latest, [asset for asset in self._assets(policy) if asset]
        started = latest and int(latest.started_at.timestamp() * 1000)
        finished = latest and latest.finished_at and int(latest.finished_at.timestamp() * 1000)
        tests: dict[str, Callable[[Any], object]] = {
            "ruleType": lambda types: policy.config.type in types,
            "enabled": lambda enabled: policy.enabled == enabled,
            "assetIds": lambda ids: any(asset.id in ids for asset in assets),
            "assemblyIds": lambda ids: any(asset.datasource.id in ids for asset in assets),
            "resultStatus": lambda status: latest and latest.verdict == status,
            "startedAfter": lambda moment: started and started >= moment,
            "finishedBefore": lambda moment: finished and finished <= moment,
        }
        return all(test(query[name]) for name, test in tests.items() if query.get(name) not in (None, []))

    def get_policy(self, request: Request) -> Json:
        policy = self._policy(request.path["ref"])
        return policy_wire.policy(policy, self._assets(policy))

    def _get_with_rules(self, kind: str, request: Request) -> Json:
        policy = self._policy(request.path["ref"], kind)
        return policy_wire.with_rules(policy, self._assets(policy))

    get_data_quality_policy = partialmethod(_get_with_rules, "DATA_QUALITY")
    get_reconciliation_policy = partialmethod(_get_with_rules, "RECONCILIATION")
    get_freshness_policy = partialmethod(_get_with_rules, "DATA_CADENCE")

    def set_policy_enabled(self, request: Request) -> Json:
        policy = self._policy(request.path["policyId"])
        policy.enabled, policy.updated_at = request.body["enable"], now()
        return {"rule": policy_wire.policy(policy, self._assets(policy))}

    # Executions

    async def _start(self, kind: str, request: Request) -> Json:
        policy, body = self._policy(request.path["policyId"], kind), request.body
        name, registry = policy.config.name, self.state.part(Registry)
        async with policy.starting:
            if not policy.enabled:
                raise Refusal(422, f"Policy {name!r} is disabled")
            if policy.latest and not policy.latest.finished_at:
                raise Refusal(422, f"Previous execution of rule {name} has not completed")
            if (run_id := body.get("pipelineRunId")) is not None:
                found(self.state.part(Store).runs.get(run_id), f"Pipeline run {run_id}")
            asset_ids = [registry.existing_asset(uid).id for uid in policy.config.assets]
            try:
                plan = await asyncio.to_thread(running.plan, policy, body, self.state.config, asset_ids)
            except EngineError as error:
                raise Refusal(422, f"Policy {name!r} cannot run: {error}") from None
            execution = Execution(self.state.next_id(), policy, body, plan.rules)
            self.executions[execution.id] = execution
            policy.executions.append(execution)
            execution.task = self.state.spawn(running.run(execution, plan, self._pool))
        return execution_wire.details(execution)

    start_data_quality_execution = partialmethod(_start, "DATA_QUALITY")
    start_reconciliation_execution = partialmethod(_start, "RECONCILIATION")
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

    def _history(self, kind: str | None, request: Request) -> Json:
        policy = self._policy(request.path["policyId"] if kind else request.query["ruleId"], kind)
        page, meta = page_of(sorted_by(policy.executions[::-1], request.query, _EXECUTION_ORDERS), request.query)
        return {"executions": [execution_wire.listing(execution) for execution in page], "meta": meta}

    list_data_quality_executions = partialmethod(_history, "DATA_QUALITY")
    list_reconciliation_executions = partialmethod(_history, "RECONCILIATION")
    list_executions = partialmethod(_history, None)

    def cancel_execution(self, request: Request) -> Json:
        execution, message = self._execution(request), "The execution had already finished"
        if execution.task and not execution.finished_at:
            execution.task.cancel()
            execution.finish("ABORTED")
            message = "The execution was cancelled"
        return action_result("SUCCESS", message)

    # Look-ups

    def _policy(self, ref: str | int, kind: str | None = None) -> StoredPolicy:
        policy = self.policies.get(ref) if isinstance(ref, int) else by_id_or_name(ref, self.policies, self._by_name)
        policy = found(policy, f"Policy {ref!r}")
        if kind not in (None, policy.config.type):
            raise Refusal(404, f"Policy {ref!r} is of the type {policy.config.type}, not {kind}")
        return policy

    def _execution(self, request: Request, kind: str | None = None) -> Execution:
        number = request.path["executionId"]
        execution = found(self.executions.get(number), f"Execution {number}")
        if kind not in (None, execution.policy.config.type):
            raise Refusal(404, f"Execution {number} is of the type {execution.policy.config.type}, not {kind}")
        return execution

    def _assets(self, policy: StoredPolicy) -> list[Asset | None]:
        """None stands for an asset that has left the catalog."""
        return [self.state.part(Registry).asset(uid) for uid in policy.config.assets]
