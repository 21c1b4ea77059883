"""The policy operations. Those that exist once for each type of policy share a method."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from functools import partialmethod
from typing import Any

from adoc_sandbox.catalog.registry import Asset, Registry
from adoc_sandbox.service import Json, Refusal, Request, Service, State, by_id_or_name, found, now, page_of, sorted_by

from . import execution_wire, policy_wire
from .store import StoredPolicy

_POLICY_ORDERS: dict[str, Callable[[StoredPolicy], object]] = {
    "id": lambda policy: policy.id,
    "name": lambda policy: policy.config.name,
    "createdAt": lambda policy: policy.created_at,
    "updatedAt": lambda policy: policy.updated_at,
}


class Handlers(Service):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        rule_ids, loaded = itertools.count(101), now()
        self.policies = {
            number: StoredPolicy(number, policy, {next(rule_ids): rule for rule in policy.rules}, loaded, loaded)
            for number, policy in enumerate(state.config.policies.values(), 1)
        }
        self._by_name = {policy.config.name: policy for policy in self.policies.values()}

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

    # Look-ups

    def _policy(self, ref: str | int, kind: str | None = None) -> StoredPolicy:
        policy = self.policies.get(ref) if isinstance(ref, int) else by_id_or_name(ref, self.policies, self._by_name)
        policy = found(policy, f"Policy {ref!r}")
        if kind not in (None, policy.config.type):
            raise Refusal(404, f"Policy {ref!r} is of the type {policy.config.type}, not {kind}")
        return policy

    def _assets(self, policy: StoredPolicy) -> list[Asset | None]:
        """None stands for an asset that has left the catalog."""
        return [self.state.part(Registry).asset(uid) for uid in policy.config.assets]
