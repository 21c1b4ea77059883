"""`adoc policies` and `adoc executions`."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import Any

import click

from adoc_api.errors import InvalidInputError

from ..client import AdocClient
from . import options, output, policy_files
from .history import history_options, show_history


@click.group()
def policies() -> None:
    """Show quality policies and their history; keep them in a file."""


for command in policy_files.COMMANDS:
    policies.add_command(command)


@policies.command("list")
@click.option("--asset", "assets", multiple=True, type=options.ref, metavar="ASSET", help="Only those on this asset.")
@click.option("--failed", is_flag=True, help="Only those whose latest execution failed; with --since, any execution.")
@click.option("--archived", is_flag=True, help="Also list the policies that have been archived.")
@options.since
@options.listed
def list_policies(
    assets: tuple[options.Ref, ...], failed: bool, archived: bool, since: datetime | None, **how: Any
) -> None:
    """List the policies, each with its latest result.

    \b
    adoc policies list --failed --since 7d
    """
    from ..policies.flat_rows import POLICY
    from ..policies.inputs import PolicyFilter

    shown = {
        "Id": "id",
        "Name": "name",
        "Type": "type",
        "Enabled": "enabled",
        "Latest": "latest_status",
        "Assets": "assets",
    }
    if failed and since:
        wanted = PolicyFilter(assets=assets or None, active=not archived, failed_since=since)
    else:
        wanted = PolicyFilter(assets=assets or None, active=not archived, failed=failed, started_after=since)
    if failed:
        shown["Last failed"] = "latest_failure_at"
    if archived:
        shown["Archived"] = "archived"
    options.show_list(
        AdocClient().list_all_policies(wanted),
        options.columns(POLICY, shown),
        empty="There are no such policies.",
        to_dict=lambda one: {
            **one.to_dict(),
            "latestExecution": one.latest_execution and one.latest_execution.to_dict(),
            **({"latestFailure": one.latest_failure.to_dict()} if one.latest_failure else {}),
        },
        **how,
    )


@policies.command("show")
@click.argument("policy", type=options.ref)
@options.as_json
def show_policy(policy: options.Ref, as_json: bool) -> None:
    """Show a policy and its rules."""
    from ..policies.flat_rows import POLICY

    found = AdocClient().get_policy(policy)
    try:
        details = found.get_details()
    except InvalidInputError:  # Its type has no rules to read.
        details = None
    if as_json:
        output.show_json({**found.to_dict(), "details": details and details.to_dict()})
        return
    output.heading(found.name)
    output.facts(
        {
            "Id": found.id,
            "Type": found.type,
            "Description": found.description,
            "Assets": POLICY.readers["assets"](found),
            "Enabled": found.enabled,
            "Archived": found.archived or None,
            "Schedule": found.schedule,
        }
    )
    rows = [
        [
            rule.id,
            rule.name or rule.measurement_type,
            rule.column_name,
            rule.rule_expression or options.joined(f"{key} {value}" for key, value in (rule.value or {}).items()),
        ]
        for rule in (details.items if details else ())
    ]
    output.table(["Id", "Rule", "Column", "Settings"], rows, indent=2, apart=True)


@policies.command("history", short_help="Show which days failed, why, and the trend.")
@click.argument("policy", type=options.ref)
@history_options
def show_policy_history(
    policy: options.Ref, since: datetime | None, failed: bool, html: Path | None, as_json: bool
) -> None:
    """Show each execution of a policy, oldest first, and the trend of its score.

    An execution of a day, or of another range of time, stands at that day, whenever it ran.

    \b
    adoc policies history orders-quality --since 30d --html history.html
    """
    show_history(AdocClient().get_policy(policy).history(since=since), failed=failed, html=html, as_json=as_json)


@click.group()
def executions() -> None:
    """List a policy's executions, and show one's result."""


@executions.command("list")
@click.argument("policy", type=options.ref)
@options.listed
def list_executions(policy: options.Ref, **how: Any) -> None:
    """List a policy's executions, newest first."""
    from ..policies.flat_rows import EXECUTION

    shown = {
        "Id": "id",
        "Status": "status",
        "Type": "execution_type",
        "Started": "started_at",
        "Time": "seconds",
        "Error": "error",
    }
    options.show_list(
        AdocClient().policy_executions(policy),
        options.columns(EXECUTION, shown),
        empty="It has no executions. 'adoc gate' starts one.",
        **how,
    )


@executions.command("show")
@click.argument("policy", type=options.ref)
@click.argument("execution_id", type=int, required=False)
@options.as_json
def show_execution(policy: options.Ref, execution_id: int | None, as_json: bool) -> None:
    """Show how each rule fared in an execution; by default, in the policy's latest."""
    from ..policies.executor import Executor
    from ..quality.report import QualityReport
    from .views import show_checks

    adoc = AdocClient()
    found = adoc.get_policy(policy)
    if execution_id is None:
        if not (latest := next(found.get_executions(), None)):
            raise click.ClickException(f"{found.name} has no executions. 'adoc gate' starts one")
        execution_id = latest.id
    executor = Executor(adoc, found.type, execution_id)
    status = executor.poll()
    if executor.policy_name not in (found.name, f"execution {execution_id}"):
        raw = executor.result and executor.result.raw
        if not raw or raw.execution.rule_id != found.id:  # A policy may have been renamed since.
            raise click.ClickException(f"Execution {execution_id} is of {executor.policy_name}, not of {found.name}")
    check = executor.result and executor.result.check()
    if as_json:
        raw = executor.result and executor.result.raw
        verdict = QualityReport([check]).to_dict()["checks"][0] if check else None
        output.show_json({"id": execution_id, "status": status, "check": verdict, **(raw.to_dict() if raw else {})})
    elif check:
        show_checks([check])
    else:
        output.line(f"{executor.policy_name}: ", output.status(status), f", execution {execution_id}")
