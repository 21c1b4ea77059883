"""The operations that list, read and write policies. Those that exist for each type of policy share a method."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from functools import cache, partialmethod
from typing import Any

from adoc_highlevel.policies.files.body import DATA_QUALITY, RECONCILIATION, Body
from adoc_highlevel.policies.files.tables import Table
from adoc_sandbox.catalog.registry import Asset, Registry
from adoc_sandbox.service import Json, Refusal, Request, Service, State, by_id_or_name, found, now, page_of, sorted_by

from . import execution_wire, from_config, policy_wire
from .store import StoredPolicy, Version, written_key

_ORDERS: dict[str, Callable[[StoredPolicy], object]] = {
    "id": lambda policy: policy.id,
    "name": lambda policy: policy.name,
    "createdAt": lambda policy: policy.created_at,
    "updatedAt": lambda policy: policy.updated_at,
}


class Handlers(Service):
    """Keeps the policies in their wire form, whether they came from the config or from a request."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.policies: dict[int, StoredPolicy] = {}
        self._by_name: dict[str, StoredPolicy] = {}
        self._registry = state.part(Registry)
        self._item_ids = itertools.count(101)
        self._other_ids = itertools.count(2_000_001)
        self._add_configured()

    def _add_configured(self) -> None:
        @cache
        def table(uid: str) -> Table:
            asset = self._registry.asset(uid)
            return from_config.table_at(uid, asset.id, asset.path) if asset else Table(uid)

        loaded = now()
        for policy in self.state.config.policies.values():
            body, original = from_config.wire_form(policy, list(map(table, policy.assets)))
            stored = self._add(body, policy.assets)
            stored.created_at = stored.updated_at = loaded
            stored.version.original, stored_items = original, stored.version.body.items
            stored.version.written_rules = {
                written_key(stored_items[position]): rule for position, rule in original.rules.items()
            }

    # Reading

    def list_policies(self, request: Request) -> Json:
        """The policies of every type that match the query, without their rules."""
        page, meta = self._page(request.query)
        with_latest = request.query.get("withLatestExecution")
        rows: list[Json] = [
            {
                "rule": policy_wire.policy(policy, self._registry),
                "execution": execution_wire.execution(policy.latest) if with_latest and policy.latest else None,
                "childRules": [],
            }
            for policy in page
        ]
        archived = sum(policy.archived for policy in self.policies.values())
        return {"rules": rows, "meta": {**meta, "archivedPolicyCount": archived}}

    def _list_with_rules(self, kind: str, request: Request) -> Json:
        page, meta = self._page(request.query | {"ruleType": [kind]})
        return {"rules": [policy_wire.with_rules(policy, self._registry) for policy in page], "meta": meta}

    list_data_quality_policies = partialmethod(_list_with_rules, DATA_QUALITY)
    list_reconciliation_policies = partialmethod(_list_with_rules, RECONCILIATION)

    def _page(self, query: Json) -> tuple[Any, Json]:
        tests = [(test, query[name]) for name, test in self._filters().items() if query.get(name) not in (None, [])]
        matching = [
            policy
            for policy in self.policies.values()
            if (query.get("ruleStatus") == "ALL" or not policy.archived)
            and all(test(policy, wanted) for test, wanted in tests)
        ]
        return page_of(sorted_by(matching, query, _ORDERS), query)

    def _filters(self) -> dict[str, Callable[[StoredPolicy, Any], object]]:
        def assets(policy: StoredPolicy) -> list[Asset]:
            return list(filter(None, map(self._registry.asset, policy.version.uids)))

        def started_after(policy: StoredPolicy, milliseconds: int) -> bool:
            return policy.latest is not None and int(policy.latest.started_at.timestamp() * 1000) >= milliseconds

        def finished_before(policy: StoredPolicy, milliseconds: int) -> bool:
            finished = policy.latest.finished_at if policy.latest else None
            return finished is not None and int(finished.timestamp() * 1000) <= milliseconds

        return {
            "ruleType": lambda policy, types: policy.type in types,
            "enabled": lambda policy, enabled: policy.enabled == enabled,
            "assetIds": lambda policy, ids: any(asset.id in ids for asset in assets(policy)),
            "assemblyIds": lambda policy, ids: any(asset.datasource.id in ids for asset in assets(policy)),
            "resultStatus": lambda policy, status: policy.latest and policy.latest.verdict == status,
            "startedAfter": started_after,
            "finishedBefore": finished_before,
        }

    def get_policy(self, request: Request) -> Json:
        """A policy of any type, without its rules."""
        return policy_wire.policy(self.requested(request), self._registry)

    def _get_with_rules(self, kind: str, request: Request) -> Json:
        policy, number = self.requested(request, kind), request.query.get("version")
        if number is None and request.query.get("onlyExecutedVersion"):
            number = next((run.policy.version.number for run in reversed(policy.executions) if run.finished_at), None)
        version = next((each for each in policy.versions if each.number == number), None)
        return policy_wire.with_rules(policy, self._registry, version)

    get_data_quality_policy = get_data_quality_policy_by_name = partialmethod(_get_with_rules, DATA_QUALITY)
    get_reconciliation_policy = get_reconciliation_policy_by_name = partialmethod(_get_with_rules, RECONCILIATION)
    get_freshness_policy = partialmethod(_get_with_rules, "DATA_CADENCE")

    def list_data_quality_rules(self, request: Request) -> Json:
        """The items of a data-quality policy."""
        return {"items": self._get_with_rules(DATA_QUALITY, request)["details"]["items"]}

    list_data_quality_rules_by_name = list_data_quality_rules

    # Writing

    def _create(self, kind: str, request: Request) -> Json:
        body = Body.from_request(kind, request.body)
        return policy_wire.with_rules(self._add(body, self._uids(body)), self._registry)

    create_data_quality_policy = partialmethod(_create, DATA_QUALITY)
    create_reconciliation_policy = partialmethod(_create, RECONCILIATION)

    async def _update(self, kind: str, request: Request) -> Json:
        policy = self.requested(request, kind)
        async with policy.starting:
            old = policy.version
            given = Body.from_request(kind, request.body)
            body = self._as_stored(given, self._uids(given), policy.id, old)
            del self._by_name[policy.name]
            policy.versions.append(Version(old.number + 1, body, old.original, old.written_rules))
            if policy.version.uids != old.uids:
                policy.positions = {}
            policy.updated_at, self._by_name[policy.name] = now(), policy
        return policy_wire.with_rules(policy, self._registry)

    update_data_quality_policy = update_data_quality_policy_by_name = partialmethod(_update, DATA_QUALITY)
    update_reconciliation_policy = update_reconciliation_policy_by_name = partialmethod(_update, RECONCILIATION)

    def _uids(self, body: Body) -> list[str]:
        return [self._registry.existing_asset(asset_id or 0).uid for asset_id in body.asset_ids]

    def _add(self, body: Body, uids: list[str]) -> StoredPolicy:
        number = len(self.policies) + 1
        policy = StoredPolicy(number, [Version(1, self._as_stored(body, uids, number))])
        self.policies[number] = self._by_name[policy.name] = policy
        return policy

    def _as_stored(self, body: Body, uids: list[str], policy_id: int, old: Version | None = None) -> Body:
        """An item keeps its id if the policy has that id, and any other gets a new one."""
        if (other := self._by_name.get(body.rule["name"])) and other.id != policy_id:
            raise Refusal(409, f"A policy named {other.name!r} exists already")
        if not all(item.get("measurementType") for item in body.items) or not body.live_items:
            raise Refusal(422, "A policy needs at least one item, and each item needs a measurementType")
        known = {item["id"]: item["id"] for item in old.body.items} if old else {}
        item_ids = [known.pop(item.get("id"), None) or next(self._item_ids) for item in body.items]
        return policy_wire.as_stored(body, policy_id, uids, item_ids, self._other_ids)

    def _archive(self, kind: str, request: Request) -> None:
        policy = self.requested(request, kind)
        policy.archived, policy.archival_reason, policy.updated_at = True, request.query.get("message"), now()

    archive_data_quality_policy = archive_data_quality_policy_by_name = partialmethod(_archive, DATA_QUALITY)
    archive_reconciliation_policy = archive_reconciliation_policy_by_name = partialmethod(_archive, RECONCILIATION)

    def _restore(self, kind: str, request: Request) -> Json:
        policy = self.requested(request, kind)
        if not all(map(self._registry.asset, policy.version.uids)):
            return {"status": "FAILED_ON_BACKING_ASSET"}
        policy.archived, policy.archival_reason, policy.updated_at = False, None, now()
        return {"status": "SUCCESS"}

    unarchive_data_quality_policy = unarchive_data_quality_policy_by_name = partialmethod(_restore, DATA_QUALITY)
    unarchive_reconciliation_policy = unarchive_reconciliation_policy_by_name = partialmethod(_restore, RECONCILIATION)

    def set_policy_enabled(self, request: Request) -> Json:
        """Switch a policy on or off."""
        policy = self.requested(request)
        policy.change_settings(enabled=request.body["enable"])
        return {"rule": policy_wire.policy(policy, self._registry)}

    # Schedules, which the sandbox stores and never acts on

    def set_policy_schedule(self, request: Request) -> Json:
        """Set the cron expression and the zone, and switch the schedule on or off."""
        policy, given = self.requested(request), request.body
        rule = policy.version.body.rule
        cron, zone = given.get("cronExpression") or rule.get("schedule"), given.get("timeZone") or rule["timeZone"]
        self._set_schedule(policy, given["scheduled"], cron, zone)
        times = {"scheduled": given["scheduled"], "cronExpression": cron, "timeZone": zone}
        return {"policyId": policy.id, "policyType": policy.type, "version": policy.version.number, **times}

    def _switch_schedule(self, kind: str, request: Request) -> Json:
        policy, scheduled = self.requested(request, kind), request.body["scheduled"]
        rule = policy.version.body.rule
        if rule["scheduled"] == scheduled:
            raise Refusal(422, f"Policy {policy.name!r} is {'already' if scheduled else 'not'} scheduled")
        self._set_schedule(policy, scheduled, rule.get("schedule"), rule["timeZone"])
        return policy_wire.with_rules(policy, self._registry)

    switch_data_quality_schedule = switch_data_quality_schedule_by_name = partialmethod(_switch_schedule, DATA_QUALITY)
    switch_reconciliation_schedule = partialmethod(_switch_schedule, RECONCILIATION)
    switch_reconciliation_schedule_by_name = switch_reconciliation_schedule

    def _set_schedule(self, policy: StoredPolicy, scheduled: bool, cron: str | None, zone: str) -> None:
        if scheduled and not cron:
            raise Refusal(422, f"Policy {policy.name!r} has no cron expression")
        policy.change_settings(scheduled=scheduled, schedule=cron, timeZone=zone)
        if job := policy.version.body.rule.get("jobSchedule"):
            times = {"enabled": scheduled, "timeZone": zone} | ({"cronExpression": cron} if cron else {})
            policy.change_settings(jobSchedule=job | times)

    # Tags

    def add_policy_tag(self, request: Request) -> Json:
        """Tag a policy. A tag that it has already is not added again."""
        policy, name = self.requested(request), request.body["ruleTag"]["name"]
        tags: dict[str, Json] = {tag["name"]: tag for tag in policy.version.body.rule["tags"]}
        tags.setdefault(name, {"id": next(self._other_ids), "name": name, "ruleId": policy.id})
        policy.change_settings(tags=list(tags.values()))
        return tags[name]

    def list_policy_tags(self, request: Request) -> Json:
        """A policy's tags."""
        return {"ruleTags": self.requested(request).version.body.rule["tags"]}

    # Look-ups

    def requested(self, request: Request, kind: str | None = None) -> StoredPolicy:
        """The policy that a request's path names."""
        if (name := request.path.get("name")) is not None:
            return self.policy(found(self._by_name.get(name), f"Policy {name!r}").id, kind)
        return self.policy(request.path["ref" if "ref" in request.path else "policyId"], kind)

    def policy(self, ref: int | str, kind: str | None = None) -> StoredPolicy:
        """The policy with this id or name, which must be of the type `kind` if that is given."""
        policy = self.policies.get(ref) if isinstance(ref, int) else by_id_or_name(ref, self.policies, self._by_name)
        policy = found(policy, f"Policy {ref!r}")
        if kind not in (None, policy.type):
            raise Refusal(404, f"Policy {ref!r} is of the type {policy.type}, not {kind}")
        return policy
