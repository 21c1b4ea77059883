"""From an execution request to a verdict: choosing the rules and rows, then evaluating them off the event loop."""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace

from adoc_api.errors import InvalidInputError
from adoc_highlevel.policies.files.document import FilePolicy
from adoc_highlevel.policies.files.errors import unknown
from adoc_highlevel.policies.files.rules import Rule
from adoc_sandbox.config import Config
from adoc_sandbox.engine import Outcome, Refused, Rows, Table, Variables, connect, evaluate, interrupt, select_rows
from adoc_sandbox.engine.markers import INCREMENTAL_TYPES
from adoc_sandbox.scoring import scored, why_not_runnable
from adoc_sandbox.service import Json

from .store import Execution, StoredPolicy

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    """What one execution evaluates: its rules, the rows of each asset, and the values of its variables."""

    rules: dict[int, Rule]
    sides: list[Rows]
    variables: Variables
    position_key: str | None
    """Which stored position a pass moves on, if any."""


def plan(policy: StoredPolicy, request: Json, config: Config, asset_ids: Sequence[int]) -> Plan:
    """Checks a request against the policy and its data. Blocks; raises `InvalidInputError`."""
    rules, variables = _selected_rules(policy, request), _variables(policy.config, request)
    if reason := why_not_runnable(replace(policy.config, rules=tuple(rules.values()))):
        raise Refused(reason)
    tables = [config.table(uid) for uid in policy.config.assets]
    markers = _markers(request, asset_ids)
    if request["executionType"] != "INCREMENTAL":
        sides = [select_rows(table, marker) for table, marker in zip(tables, markers, strict=True)]
        return Plan(rules, sides, variables, None)

    chosen = [marker or _own_marker(policy.config, table) for table, marker in zip(tables, markers, strict=True)]
    # Each filter has a position of its own, or a run for one country would skip the rows of the others.
    columns = [(each["type"], each.get("idColumnName") or each.get("dateColumnName")) for each in chosen]
    key = repr((columns, sorted(variables.values.items()), sorted(variables.columns.items())))
    positions = policy.positions.get(key, [None] * len(tables))
    sides = [select_rows(*each) for each in zip(tables, chosen, positions, strict=True)]
    return Plan(rules, sides, variables, key if len(rules) == len(policy.rules) else None)


def _selected_rules(policy: StoredPolicy, request: Json) -> dict[int, Rule]:
    rules = policy.rules
    wanted = request.get("ruleItemSelections") or rules
    for rule_id in wanted:
        if rule_id not in rules:
            raise Refused(f"it has no rule with the id {rule_id}; its rules are {list(rules)}")
    return {rule_id: rule for rule_id, rule in rules.items() if rule_id in wanted}


def _variables(policy: FilePolicy, request: Json) -> Variables:
    """As in ADOC, a policy that has no variables ignores any that are sent."""
    names = policy.variable_names
    values, columns = dict(policy.variables), {}
    given = [(each["name"], each.get("value"), False) for each in request.get("columnVariables") or ()]
    for group in request.get("sparkSQLDynamicFilterVariableMapping") or ():
        if names and group["ruleName"] != policy.name:
            raise Refused(f"the variables are for {group['ruleName']!r}; ruleName must be the policy's name")
        given += [(each["key"], each.get("value"), each.get("isColumnVariable")) for each in group["mapping"]]
    for name, value, is_column in given if names else ():
        if name not in names:
            raise Refused(unknown("variable", name, sorted(names)))
        if value is None:
            raise Refused(f"the variable {name!r} has no value")
        if is_column:
            columns[name] = value
        else:
            values[name] = value
    if missing := sorted(names - values.keys() - columns.keys()):
        raise Refused(f"the variable {missing[0]!r} needs a value in sparkSQLDynamicFilterVariableMapping")
    return Variables(values, columns)


def _markers(request: Json, asset_ids: Sequence[int]) -> list[Json | None]:
    """A marker for each asset. One given for either side of a reconciliation bounds both."""
    kind = request["executionType"]
    given: dict[int, Json] = {}
    for entry in request.get("markerConfigs") or ():
        asset_id, marker = entry["assetId"], entry["markerConfig"]
        if asset_id not in asset_ids:
            raise Refused(f"the marker is for the asset {asset_id}, but the policy's assets are {list(asset_ids)}")
        if given.setdefault(asset_id, marker) != marker:
            raise Refused(f"there are two markers for the asset {asset_id}")
        if kind == "FULL" or (kind == "INCREMENTAL" and marker["type"] not in INCREMENTAL_TYPES):
            raise Refused(f"the sandbox cannot emulate {kind} executions with a {marker['type']!r} marker")
    if kind == "SELECTIVE" and not given:
        raise Refused("a SELECTIVE execution needs markerConfigs")
    return [given.get(asset_id, next(iter(given.values()), None)) for asset_id in asset_ids]


def _own_marker(policy: FilePolicy, table: Table) -> Json:
    if policy.incremental is None:
        raise Refused("it has no incremental strategy; give it `incremental: COLUMN` in its file")
    column = table.column(policy.incremental)
    if column.is_time:
        return {"type": "datetime", "dateColumnName": column.name}
    return {"type": "id", "idColumnName": column.name}


async def run(execution: Execution, planned: Plan, pool: Executor) -> None:
    """Evaluate the plan, and finish the execution with the outcome."""
    policy = execution.policy
    ends = asyncio.get_running_loop().time() + policy.config.min_duration
    try:
        outcome = await _evaluate(planned, policy.config, pool)
    except Exception as error:
        if not isinstance(error, InvalidInputError):
            log.exception("Policy %r crashed", policy.config.name)
        execution.finish("ERRORED", error=str(error))
        return
    await asyncio.sleep(ends - asyncio.get_running_loop().time())
    execution.finish("SUCCESSFUL", outcome=outcome)
    # Only a clean pass moves the position: otherwise a rerun would pass by skipping the rows that failed.
    if planned.position_key and outcome.status == "SUCCESSFUL":
        policy.positions[planned.position_key] = [side.position for side in planned.sides]


async def _evaluate(planned: Plan, policy: FilePolicy, pool: Executor) -> Outcome:
    db, (left, *right) = connect(), planned.sides
    rules, other = list(planned.rules.values()), right[0] if right else None
    work = pool.submit(evaluate, left, rules, other=other, where=policy.filter, variables=planned.variables, db=db)

    try:
        return scored(await asyncio.wrap_future(work), policy)
    except asyncio.CancelledError:
        threading.Thread(target=interrupt, args=(db, work), name="adoc-sandbox-cancel").start()
        raise
