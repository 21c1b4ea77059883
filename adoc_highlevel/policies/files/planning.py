# Written by `make generate` from adoc_highlevel/policies/files/planning_async.py. Do not edit.
"""Works out a plan. It only reads, and it finds every mistake in the file before anything can be written."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from adoc_api import Client

from ..._core.concurrency import map_concurrently, run_blocking
from . import settings, tenant
from .body import WRITABLE_TYPES
from .comparing import compare
from .document import FilePolicy, choose, read_policy_file
from .errors import PolicyFileError
from .plan import FieldChange, Plan, PlannedPolicy
from .records import Target, TenantPolicy
from .renaming import renamed, require_used
from .tables import Table

_FRESHNESS = "No way to write a freshness policy is published. Make it in ADOC."
_MOST_MISTAKES_SHOWN = 20


def make_plan(
    api: Client, file: str | os.PathLike[str], names: Sequence[str], datasources: Mapping[str, str], prune: bool
) -> Plan:
    """Compare a file's policies, or those of them that are named, with the tenant's."""
    path = os.fspath(file)
    everything = (run_blocking(partial(read_policy_file, path))).policies
    with settings.at(path):
        chosen = choose(everything, names)
        require_used(datasources, (uid for policy in everything.values() for uid in policy.assets))
    writable = [policy for policy in chosen if policy.type in WRITABLE_TYPES]

    is_long = len(writable) > tenant.MOST_LOOKED_UP_SINGLY
    listed = tenant.live_policies(api) if prune or is_long else []
    present = tenant.find_policies(api, dict.fromkeys(policy.name for policy in writable), listed)
    uids = {uid: renamed(uid, datasources) for policy in writable for uid in policy.assets}
    found = tenant.tables_by_uid(api, uids.values())
    by_id: dict[int | None, Table] = {table.id: table for table in found.values()}
    others = {each for policy in present.values() if policy.body for each in policy.body.asset_ids} - by_id.keys()
    by_id |= tenant.tables_by_id(api, others)
    times_listed = Counter(policy.name for policy in listed)
    sources_found = {uid.partition(".")[0] for uid in found}
    mistakes: dict[str, str] = {}

    def table(uid: str) -> Table:
        if uids[uid] in found:
            return found[uids[uid]]
        source = uid.partition(".")[0]
        is_doubtful = source not in datasources and source not in sources_found
        hint = f"; if it has another name for that datasource, use --map {source}=NAME" if is_doubtful else ""
        raise PolicyFileError(f"the tenant has no asset {uids[uid]!r}{hint}")

    def plan_for(policy: FilePolicy) -> PlannedPolicy:
        if policy.type not in WRITABLE_TYPES:
            return PlannedPolicy(policy.name, "skip", notes=[_FRESHNESS])
        old = present.get(policy.name)
        old_tables = (
            [by_id.get(each) or Table(f"asset {each}") for each in old.body.asset_ids] if old and old.body else []
        )
        try:
            if times_listed[policy.name] > 1:
                raise PolicyFileError("the tenant has several policies of this name; rename the others")
            return compare(policy, [table(uid) for uid in policy.assets], old, old_tables)
        except PolicyFileError as error:
            mistakes[policy.name] = f"{path}: policies.{policy.name}: {error}"
            return PlannedPolicy(policy.name, "skip")

    planned = {policy.name: plan_for(policy) for policy in chosen}
    # A list's row may hold less than the policy has, so a body that will be sent back is read by itself.
    stale = [present[name] for name, each in planned.items() if each.action == "update" and times_listed[name]]
    for fresh in _read_again(api, stale):
        if fresh.name in planned:
            present[fresh.name] = fresh
            planned[fresh.name] = plan_for(everything[fresh.name])
    if mistakes:
        shown = list(mistakes.values())[:_MOST_MISTAKES_SHOWN]
        more = [f"and {len(mistakes) - len(shown):,} more"] if len(mistakes) > len(shown) else []
        raise PolicyFileError("\n".join(shown + more))
    own_tables = {table(policy.asset).id: table(policy.asset) for policy in writable}
    archived = _to_archive(api, listed, everything, own_tables) if prune else []
    return Plan(path, api.url, [*planned.values(), *archived])


def _to_archive(
    api: Client, listed: list[TenantPolicy], kept: Collection[str], tables: Mapping[int | None, Table]
) -> list[PlannedPolicy]:
    """The policies that the file does not name, and whose own table is one that the file has a policy for."""

    def table_of(policy: TenantPolicy) -> Table | None:
        return tables.get(policy.body.asset_ids[0]) if policy.body and policy.name not in kept else None

    planned = []
    for policy in sorted(_read_again(api, list(filter(table_of, listed))), key=lambda policy: policy.name):
        table = table_of(policy)
        if table and policy.is_composite:
            planned.append(
                PlannedPolicy(policy.name, "skip", notes=["A composite policy is never archived from here."])
            )
        elif table and not policy.archived:
            planned.append(PlannedPolicy(policy.name, "archive", [FieldChange("asset", table.uid)], [], Target(policy)))
    return planned


def _read_again(api: Client, policies: list[TenantPolicy]) -> list[TenantPolicy]:
    return map_concurrently(lambda policy: tenant.read_policy(api, policy.type, policy.id), policies)
