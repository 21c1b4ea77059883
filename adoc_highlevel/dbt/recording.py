"""Turns an invocation into tracking's blocks and events."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

from adoc_api.errors import InvalidInputError

from ..pipelines.inputs import Dataset
from .invocation import BUILT_KINDS, TEST_KINDS, Invocation, Relation, Result, read_invocation

if TYPE_CHECKING:
    from datetime import datetime

    from ..client import AdocClient
    from ..tracking.account import Delivery
    from ..tracking.blocks import TrackedRun, TrackedSpan
    from ..tracking.records import Level, Outcome

_FAILURES = ("error", "runtime error", "fail", "partial success")
#: For each status of a test: its event's name and level.
_TEST_EVENTS: dict[str, tuple[str, Level]] = {
    "pass": ("test.passed", "success"),
    "success": ("test.passed", "success"),
    "warn": ("test.warned", "warning"),
    "fail": ("test.failed", "error"),
    "skipped": ("test.skipped", "skipped"),
    "no-op": ("test.skipped", "skipped"),
}


@dataclass(frozen=True, kw_only=True)
class Recording:
    """What `record_invocation` found and recorded.

    Attributes:
        pipeline: The pipeline's uid.
        run_id: The run's id, or None if it has not reached the server.
        invocation_id: dbt's id of the invocation, which is the run's continuation id.
        command: The dbt command, such as `"build"`.
        started_at: When dbt started.
        outcome: How the invocation ended: "succeeded", "failed" or "aborted".
        nodes: How many models, seeds and snapshots have each of dbt's statuses.
        tests: How many tests have each of dbt's statuses.
        delivery: The client's counts afterwards. What is pending stays in the journal.
    """

    pipeline: str
    run_id: int | None
    invocation_id: str
    command: str
    started_at: datetime
    outcome: Outcome
    nodes: dict[str, int]
    tests: dict[str, int]
    delivery: Delivery


def record_invocation(
    adoc: AdocClient,
    target_folder: str | os.PathLike[str],
    *,
    datasource: str,
    pipeline: str | None = None,
    include_database: bool = True,
) -> Recording:
    """Record a finished dbt Core invocation as one run. Recording it again makes no second run.

    Each model, seed and snapshot becomes a job with its lineage and its real times, and each test becomes an event.
    Compiled SQL and variables are not sent. The call waits for as long as delivery gets further. In an outage it
    returns, and the records stay in tracking's journal.

    Args:
        adoc: The blocking client.
        target_folder: The folder in which dbt wrote `manifest.json` and `run_results.json`.
        datasource: The name that ADOC has for dbt's warehouse. Each asset's uid starts with it.
        pipeline: The pipeline's uid. By default, the dbt project's name.
        include_database: Whether an asset's uid is `datasource.database.schema.table`, or `datasource.schema.table`.

    Returns:
        The invocation's outcome and counts, and how far delivery got.

    Raises:
        InvalidInputError: A name is empty, an artifact is unusable, the two artifacts are from different invocations,
            or dbt ran nothing. Nothing has been recorded.

    Example:
        recording = record_invocation(AdocClient(), "target", datasource="warehouse")
        print(recording.run_id, recording.outcome)
    """
    if not (isinstance(datasource, str) and datasource.strip()):
        raise InvalidInputError(f"The datasource must be the name that ADOC has for the warehouse, not {datasource!r}")

    def dataset(relation: Relation) -> Dataset:
        names = relation.database if include_database else None, relation.schema, relation.name
        return Dataset(datasource, ".".join(filter(None, names)))

    invocation = read_invocation(Path(target_folder))
    outcome, reason = _run_outcome(invocation)
    arguments = _known(
        command=f"dbt {invocation.command}",
        project=invocation.project,
        dbt_version=invocation.dbt_version,
        adapter=invocation.adapter,
    )
    uid = invocation.project if pipeline is None else pipeline
    run = adoc.track(uid, context=arguments, continuation_id=invocation.id, once=True)
    with run.start_at(invocation.started_at):
        _record_results(run, invocation, dataset)
        run.end_at(invocation.ended_at, outcome, **_known(error=reason))
    _wait_while_delivering(adoc)
    return Recording(
        pipeline=uid,
        run_id=run.wait_for_id(0),
        invocation_id=invocation.id,
        command=invocation.command,
        started_at=invocation.started_at,
        outcome=outcome,
        nodes=dict(Counter(result.status for result in invocation.results if result.kind in BUILT_KINDS)),
        tests=dict(Counter(result.status for result in invocation.results if result.kind in TEST_KINDS)),
        delivery=adoc.delivery,
    )


def _record_results(run: TrackedRun, invocation: Invocation, dataset: Callable[[Relation], Dataset]) -> None:
    """A test's event goes on its node's span, or on the run's own if that node has none."""
    tests: defaultdict[str | None, list[Result]] = defaultdict(list)
    for result in invocation.results:
        if result.kind in TEST_KINDS:
            tests[result.subject].append(result)
    for result in invocation.results:
        if result.output:
            block = run.job(
                result.unique_id,
                name=result.unique_id.partition(".")[2].removeprefix(f"{invocation.project}."),
                inputs=sorted(set(map(dataset, result.inputs)), key=attrgetter("path")),
                outputs=[dataset(result.output)],
                context=_known(materialized=result.materialized, path=result.path),
            )
        elif result.kind not in TEST_KINDS or result.status in _FAILURES:
            block = run.span(result.unique_id)  # A hook, a macro, or a test that shows why the run failed.
        else:
            continue
        block.start_at(result.started_at)
        _record_tests(block, tests.pop(result.unique_id, ()))
        _end(block, result)
    for remaining in tests.values():
        _record_tests(run, remaining)


def _record_tests(block: TrackedSpan, tests: Iterable[Result]) -> None:
    for test in tests:
        uid, level = _TEST_EVENTS.get(test.status, ("test.errored", "error"))
        facts = _known(column=test.column, failures=test.failures, message=test.message)
        block.event_at(test.ended_at, uid, level, test=test.unique_id, depends_on=test.parents, **facts)


def _end(block: TrackedSpan, result: Result) -> None:
    if result.status in _FAILURES:
        facts = _known(path=result.path, failures=result.failures)
        block.end_at(result.ended_at, "failed", status=result.status, error=_failure(result), **facts)
    elif result.status in ("skipped", "no-op"):
        block.end_at(result.ended_at, "skipped", status=result.status, **_known(reason=result.message))
    else:
        block.end_at(result.ended_at, status=result.status, **_known(rows_affected=result.rows_affected))


def _failure(result: Result) -> str:
    if result.status == "partial success":
        return "Some of its batches failed"
    if result.status != "fail":
        return result.message or "dbt reported an error"
    if result.failures is None:
        return "The result differs from what the test expects"
    return f"The test found {result.failures:,} {'failure' if result.failures == 1 else 'failures'}"


def _run_outcome(invocation: Invocation) -> tuple[Outcome, str | None]:
    """A skipped node fails the run, as it does dbt's exit status: its cause may be missing from the results."""
    if invocation.interrupted:
        return "aborted", "dbt was interrupted"
    failed = sum(result.status in _FAILURES for result in invocation.results)
    skipped = sum(result.status == "skipped" for result in invocation.results)
    if failed or skipped:
        return "failed", f"dbt failed on {failed:,} and skipped {skipped:,} of its {len(invocation.results):,} nodes"
    return "succeeded", None


def _wait_while_delivering(adoc: AdocClient) -> None:
    """A large project can need longer than a block waits. Records that the process makes meanwhile are not awaited."""
    sent, goal = 0, adoc.delivery.sent + adoc.delivery.pending
    while (delivery := adoc.delivery).pending and sent < delivery.sent < goal:
        sent = delivery.sent
        adoc.flush()


def _known(**facts: object) -> dict[str, object]:
    return {name: value for name, value in facts.items() if value is not None}
