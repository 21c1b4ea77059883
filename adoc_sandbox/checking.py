"""`adoc check`: a file's policies on the file's own data, with no server."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, tzinfo
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import attrs

from adoc_api.catalog.models import ExecutionStatus, PolicyType
from adoc_api.errors import InvalidInputError
from adoc_highlevel.errors import WaitTimeout
from adoc_highlevel.policies.files import settings
from adoc_highlevel.policies.files.document import FilePolicy, choose
from adoc_highlevel.policies.gate_options import choose_marker
from adoc_highlevel.policies.markers import describe_marker
from adoc_highlevel.policies.results import ExecutionResult
from adoc_highlevel.quality.checks import Check, RuleOutcome
from adoc_highlevel.quality.report import QualityReport
from adoc_highlevel.quality.row_counts import require_valid_min_rows

from . import engine
from .config import Config, read_config, require_datasources, try_on_no_rows
from .scoring import scored, why_not_runnable

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from adoc_api.catalog.models import MarkerConfig

T = TypeVar("T")


@attrs.frozen
class FileReport(QualityReport):
    """The report of `check`. Only `samples` holds rows; its text, JSON, JUnit and HTML forms have none.

    Attributes:
        checks: How each policy fared.
        samples: A few failing rows for each rule that has some, by policy.
        failed_rows_written: How many rows went to the file that `failed_rows` named, if it named one.
    """

    samples: dict[str, list[engine.RuleSample]] = attrs.field(factory=dict, repr=False)
    failed_rows_written: int | None = None


def check(
    file: str | os.PathLike[str],
    *policies: str,
    marker: MarkerConfig | None = None,
    day: date | str | None = None,
    date_column: str | None = None,
    date_format: str | None = None,
    time_zone: str | tzinfo | None = None,
    fail_on_warning: bool = False,
    min_rows: int | None = None,
    timeout: float | None = 3600,
    failed_rows: str | os.PathLike[str] | None = None,
    sample_rows: int = 5,
    on_poll: Callable[[dict[str, str]], object] | None = None,
) -> FileReport:
    """Evaluate a file's policies on its `datasources`, and judge them as `gate` does. It needs no server and no keys.

    A policy with a rule or a setting in wire form is not evaluated, and never passes.

    Args:
        file: The YAML file.
        policies: The names of some of its policies. Without any, all that are enabled.
        marker: Which rows to check.
        day: One calendar day of `date_column`, in place of a marker.
        date_column: The column that holds each row's date or time.
        date_format: That column's Java date pattern, if it holds text.
        time_zone: The day's zone; UTC by default.
        fail_on_warning: Whether a WARNING fails too.
        min_rows: The fewest rows that pass. By default only 0 rows fail, and 0 allows that.
        timeout: The most seconds to spend on evaluating, or None for no limit.
        failed_rows: A `.csv` or `.parquet` file for all the rows that fail, each with its policy and rules.
        sample_rows: How many failing rows of each rule to keep in the report's `samples`.
        on_poll: Called before each policy, with its name and the status RUNNING.

    Returns:
        The report, if every policy passed.

    Raises:
        QualityError: A policy did not pass. Its `report` is the report.
        PolicyFileError: The file is wrong, or its data cannot be read. The message names the policy and the cause.
        WaitTimeout: The time ran out.

    Example:
        report = check("policies.yaml", day="2027-01-01", date_column="ordered_on")
    """
    marker = choose_marker(
        marker=marker, day=day, date_column=date_column, date_format=date_format, time_zone=time_zone, incremental=False
    )
    require_valid_min_rows(min_rows)
    if failed_rows is not None and not os.fspath(failed_rows).lower().endswith((".csv", ".parquet")):
        raise InvalidInputError(f"The file for the failed rows must end in .csv or .parquet: {os.fspath(failed_rows)}")
    config, _ = read_config(file)
    with settings.at(config.origin):
        chosen = [policy for policy in choose(config.policies, policies) if policies or policy.enabled]
        if not chosen:
            raise InvalidInputError("it has no policies that are enabled")
        paths = config.assets()
        if failed_rows is not None:
            _require_outside_the_data(failed_rows, config, paths)

    checks: dict[str, Check] = {}
    evaluated: dict[str, engine.RuleSet] = {}
    outcomes: dict[str, engine.Outcome] = {}
    began = time.monotonic()
    with engine.connect() as db:
        for policy in chosen:
            if on_poll:
                on_poll({policy.name: "RUNNING"})
            if reason := why_not_runnable(policy):
                checks[policy.name] = Check(name=policy.name, status="NO_VERDICT", passed=False, reason=reason)
                continue
            started = time.monotonic()
            with settings.at(f"{config.origin}: policies.{policy.name}"):
                require_datasources(policy, config)
                tables = [engine.open_table(paths[uid]) if uid in paths else config.table(uid) for uid in policy.assets]
                seconds_left = None if timeout is None else timeout - (started - began)
                try:
                    work = partial(_evaluate, policy, tables, marker, db)
                    evaluated[policy.name], outcomes[policy.name] = _interruptibly(db, work, seconds_left)
                except TimeoutError:
                    raise WaitTimeout(f"The check of {policy.name!r} did not finish within {timeout:g} s") from None
                except engine.Refused:
                    try_on_no_rows(policy, tables)  # names the rule, if one is at fault
                    raise
            result = _result(policy, outcomes[policy.name], marker)
            verdict = result.check(fail_on_warning=fail_on_warning, min_rows=min_rows)
            checks[policy.name] = attrs.evolve(verdict, execution_id=None, seconds=time.monotonic() - started)

    failing = {name: each for name, each in evaluated.items() if any(rule.failed_rows for rule in checks[name].rules)}
    samples = {
        name: engine.sample_failed_rows(each, sample_rows, outcomes[name])
        for name, each in failing.items()
        if sample_rows > 0
    }
    written = None if failed_rows is None else engine.write_failed_rows(failing or evaluated, failed_rows)
    report = FileReport(list(checks.values()), samples, written)
    report.require_pass()
    return report


async def check_async(
    file: str | os.PathLike[str],
    *policies: str,
    marker: MarkerConfig | None = None,
    day: date | str | None = None,
    date_column: str | None = None,
    date_format: str | None = None,
    time_zone: str | tzinfo | None = None,
    fail_on_warning: bool = False,
    min_rows: int | None = None,
    timeout: float | None = 3600,
    failed_rows: str | os.PathLike[str] | None = None,
    sample_rows: int = 5,
) -> FileReport:
    """`check` in a thread, so that the event loop goes on. The arguments, the result and the errors are `check`'s."""
    from adoc_api.threads import run_blocking

    work = partial(
        check,
        file,
        *policies,
        marker=marker,
        day=day,
        date_column=date_column,
        date_format=date_format,
        time_zone=time_zone,
        fail_on_warning=fail_on_warning,
        min_rows=min_rows,
        timeout=timeout,
        failed_rows=failed_rows,
        sample_rows=sample_rows,
    )
    return await run_blocking(work)


def _require_outside_the_data(target: str | os.PathLike[str], config: Config, tables: dict[str, Path]) -> None:
    """The failed rows must not replace a table that a policy checks, nor become one of its files."""
    path = os.path.realpath(target)
    for uid in {uid for policy in config.policies.values() for uid in policy.assets} & tables.keys():
        table = os.path.realpath(tables[uid])
        if path == table or path.startswith(table + os.sep):
            raise InvalidInputError(f"the failed rows would be written into the table {uid!r}; choose another file")


def _evaluate(
    policy: FilePolicy, tables: list[engine.Table], marker: MarkerConfig | None, db: DuckDBPyConnection
) -> tuple[engine.RuleSet, engine.Outcome]:
    left, *right = (engine.select_rows(table, marker.to_dict() if marker else None) for table in tables)
    other, variables = right[0] if right else None, engine.Variables(policy.variables)
    outcome = engine.evaluate(left, policy.rules, other=other, where=policy.filter, variables=variables, db=db)
    return engine.RuleSet(left, policy.rules, other, policy.filter, variables), scored(outcome, policy)


def _result(policy: FilePolicy, outcome: engine.Outcome, marker: MarkerConfig | None) -> ExecutionResult:
    """The outcome as a gate would have read it from a server."""
    rules = [
        RuleOutcome(
            name=found.rule.name,
            status=found.status,
            passed=found.status == "SUCCESSFUL",
            column=", ".join(found.rule.columns) or None,
            score=found.score,
            rows=found.rows,
            failed_rows=found.failed_rows,
            message=_message(found),
        )
        for found in outcome.results
    ]
    return ExecutionResult(
        execution_id=0,
        policy_name=policy.name,
        policy_type=PolicyType(policy.type),
        status=ExecutionStatus(outcome.status),
        score=outcome.score,
        rows=None if policy.type == "DATA_CADENCE" else outcome.rows,
        right_rows=outcome.other_rows,
        failed_rows=outcome.failed_rows if policy.type == "DATA_QUALITY" else None,
        selection=describe_marker(marker) if marker else None,
        items=rules,
    )


def _message(found: engine.RuleResult) -> str | None:
    if found.status == "SUCCESSFUL":
        return None
    if found.expected:
        return f"expected {found.expected}, got {found.actual}"
    return found.detail if found.rule.kind in ("same_count", "same_rows") else None


def _interruptibly(db: DuckDBPyConnection, work: Callable[[], T], seconds: float | None) -> T:
    """Do the work in a thread. A thread that is inside a query sees neither Ctrl-C nor a timeout, so this one waits."""
    with ThreadPoolExecutor(1, "adoc-check") as pool:
        future = pool.submit(work)
        try:
            return future.result(None if seconds is None else min(seconds, threading.TIMEOUT_MAX))
        finally:
            engine.interrupt(db, future)
