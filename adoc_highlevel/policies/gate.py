# Written by `make generate` from adoc_highlevel/policies/gate_async.py. Do not edit.
"""Runs policies concurrently, and lets the caller through only if all of them pass."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

import attrs

from adoc_api import Client
from adoc_api.catalog import models
from adoc_api.errors import AdocError, ConflictError, InvalidInputError
from adoc_api.retry import deadline

from .._core.arguments import Ref, id_of, id_or_name
from .._core.concurrency import map_concurrently
from .._core.lazy_list import LazyList
from .._core.lookup import find_any_policy
from .._core.loops import wait
from .._core.polling import CANCEL_SECONDS, Schedule
from ..errors import WaitTimeout
from ..quality.report import QualityReport
from ..quality.row_counts import require_valid_min_rows
from .endpoints import RUNNABLE_TYPES
from .executor import Executor
from .gate_options import CurrentRun
from .policy import Policy
from .results import ExecutionResult

log = logging.getLogger("adoc")

#: The status that `on_poll` gets for a policy that someone else is running.
WAITING_FOR_TURN = "WAITING_FOR_TURN"


@attrs.define
class _Entry:
    """One check of the gate. It has a `policy` if the gate is to start it, and an `executor` once it is running."""

    policy: Policy | None = None
    executor: Executor | None = None
    status: str | None = None

    @property
    def name(self) -> str:
        return self.policy.name if self.policy else self.executor.policy_name if self.executor else ""

    @property
    def verdict(self) -> ExecutionResult | None:
        return _verdict_of(self.executor) if self.executor else None

    def describe_wait(self) -> str:
        if self.executor:
            status = f", last status {self.status}" if self.status else ""
            return f"{self.name!r} (execution {self.executor.id}{status})"
        is_waiting = self.status == WAITING_FOR_TURN
        return f"{self.name!r} ({'another execution of it was still running' if is_waiting else 'not started'})"


def run_gate(
    api: Client,
    targets: Sequence[object],
    *,
    marker: models.MarkerConfig | None,
    incremental: bool,
    fail_on_warning: bool,
    min_rows: int | None,
    timeout: float | None,
    pipeline_run_id: Ref | None,
    on_poll: Callable[[dict[str, str]], object] | None,
) -> QualityReport:
    """Carry out the client's `gate`, which documents the arguments."""
    require_valid_min_rows(min_rows)
    schedule = Schedule(timeout)
    run_id = pipeline_run_id.id if isinstance(pipeline_run_id, CurrentRun) else pipeline_run_id
    with schedule.waiting_for("the gate's policies"):  # All are found first, so that one mistyped name starts none.
        entries = _find_entries(api, targets)
    for entry in entries:
        if entry.executor:
            _refuse_start_options(entry.executor, marker is not None or incremental, pipeline_run_id)

    def start(entry: _Entry) -> None:
        assert entry.policy
        try:
            entry.executor = entry.policy.execute(
                marker=marker, incremental=incremental, pipeline_run_id=run_id, sync=False
            )
            entry.status = None
        except ConflictError:
            if entry.status != WAITING_FOR_TURN:
                log.info("Policy %r is running already; the gate waits for its turn", entry.name)
            entry.status = WAITING_FOR_TURN

    def advance(entry: _Entry) -> None:
        if not entry.executor and schedule.remaining > 0:
            start(entry)
        if not entry.executor:
            return
        try:
            entry.status = entry.executor.poll()
        except AdocError as error:  # The execution goes on through an outage, so a gate with time left asks again.
            if not schedule.can_wait_out(error):
                raise
            log.warning("The gate has no answer about policy %r, and will ask again: %s", entry.name, error)

    def poll() -> dict[str, str]:
        map_concurrently(advance, [entry for entry in entries if not entry.verdict])
        return _statuses(entries)

    try:
        with schedule.waiting_for("the gate"):  # A time limit of its own, as a start that is cut short is lost to us.
            map_concurrently(start, [entry for entry in entries if not entry.executor])
        wait(
            poll, lambda _: all(entry.verdict for entry in entries), what="the gate", schedule=schedule, on_poll=on_poll
        )
    except BaseException as error:
        if isinstance(error, WaitTimeout) and (unfinished := [entry for entry in entries if not entry.verdict]):
            error.execution_id = next((entry.executor.id for entry in unfinished if entry.executor), None)
            error._extend("No verdict from " + ", ".join(entry.describe_wait() for entry in unfinished))
        cancel_unfinished([entry.executor for entry in entries if entry.policy and entry.executor])
        raise
    verdicts = filter(None, (entry.verdict for entry in entries))
    checks = [verdict.check(fail_on_warning=fail_on_warning, min_rows=min_rows) for verdict in verdicts]
    return QualityReport(checks).require_pass()


def cancel_unfinished(executors: Iterable[Executor]) -> None:
    """Cancel the executions that have no verdict, quickly and without raising."""
    with deadline(CANCEL_SECONDS):
        map_concurrently(_cancel, [executor for executor in executors if not _verdict_of(executor)])


def _refuse_start_options(executor: Executor, chooses_rows: bool, pipeline_run_id: Ref | None) -> None:
    """What only a start can carry out must not be dropped silently for an execution that has started."""
    if chooses_rows:
        options = "day, marker and incremental"
    elif isinstance(pipeline_run_id, CurrentRun | None) or id_of("run", pipeline_run_id) == executor._pipeline_run_id:
        return
    else:
        options = "pipeline_run_id"
    raise InvalidInputError(
        f"Execution {executor.id} has started already, so {options} cannot apply to it. Pass its policy instead"
    )


def _cancel(executor: Executor) -> None:
    try:
        executor.cancel()
    except AdocError as error:
        log.warning("Execution %s could not be cancelled, and may still run: %s", executor.id, error)


def _verdict_of(executor: Executor) -> ExecutionResult | None:
    return executor.result if executor.result and not executor.result.synthetic else None


def _find_entries(api: Client, targets: Sequence[object]) -> list[_Entry]:
    """An entry for each policy and execution, in the caller's order. One that is named twice counts once."""
    named: list[object] = []
    for target in targets:
        if isinstance(target, LazyList):
            named += target.to_list()
        elif isinstance(target, Iterable) and not isinstance(target, str | bytes | Mapping):
            named += target
        else:
            named.append(target)
    if not named:
        raise InvalidInputError("A gate needs at least one policy")
    entries: dict[tuple[str, int], _Entry] = {}
    for found in map_concurrently(lambda target: _find(api, target), named):
        if isinstance(found, Executor):
            entries.setdefault(("execution", found.id), _Entry(executor=found))
        elif found.type in RUNNABLE_TYPES:
            entries.setdefault(("policy", found.id), _Entry(policy=found))
        else:
            raise InvalidInputError(f"Policy {found.name!r} is {found.type}, and the API cannot start that type")
    return list(entries.values())


def _find(api: Client, target: object) -> Policy | Executor:
    if isinstance(target, Policy | Executor):
        return target
    if isinstance(target, models.Policy):
        return Policy._from_model(target, api)
    if isinstance(target, ExecutionResult) and target.policy_type:
        return Executor(api, target.policy_type, target.execution_id)
    if isinstance(target, models.ExecutionResult | models.ExecutionDetails | models.ExecutionListing):
        target = target.execution
    if isinstance(target, models.Execution):
        policy_type = target.rule_type or (find_any_policy(api, target.rule_id or target.rule_name or "")).type
        return Executor(api, policy_type, target.id)
    if other_type := getattr(target, "policy_type", None):  # An executor of the other client, blocking or not.
        return Executor(api, other_type, id_of("execution", target))
    return Policy._from_model(find_any_policy(api, id_or_name("policy", target)), api)


def _statuses(entries: Sequence[_Entry]) -> dict[str, str]:
    """Each entry's status by its policy's name. Where two share a name, the execution's id tells them apart."""
    names = Counter(entry.name for entry in entries)
    statuses = {}
    for entry in entries:
        is_shared = names[entry.name] > 1 and not entry.policy
        name = f"{entry.name} (execution {entry.executor.id})" if is_shared and entry.executor else entry.name
        statuses[name] = entry.verdict.status if entry.verdict else entry.status or WAITING_FOR_TURN
    return statuses
