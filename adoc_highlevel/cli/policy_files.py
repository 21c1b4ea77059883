"""`adoc policies pull`, `plan` and `apply`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..client import AdocClient
from . import failures, options, output
from .output import Styled

if TYPE_CHECKING:
    from ..policies.files.plan import AppliedPolicy, Plan

_COLOURS = {"+": "green", "-": "red", "~": "yellow", "!": "yellow"}


def _read_map(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    names: dict[str, str] = {}
    for pair in pairs:
        in_file, _equals, on_tenant = pair.partition("=")
        if not in_file or not on_tenant:
            raise click.BadParameter(f"{pair!r} is not like lake=prod_lake")
        if names.setdefault(in_file, on_tenant) != on_tenant:
            raise click.BadParameter(f"{in_file!r} is given two names")
    return names


_names = click.argument("policies", nargs=-1, metavar="[POLICY]...")
_map = click.option(
    "--map",
    "datasources",
    multiple=True,
    callback=_read_map,
    metavar="FILE_NAME=TENANT_NAME",
    help="The tenant's name for one of the file's datasources. May be repeated.",
)
_planned = options.together(
    click.argument("file", type=click.Path(exists=True, dir_okay=False)),
    _names,
    _map,
    click.option("--prune", is_flag=True, help="Also archive the other policies on the file's assets."),
    options.as_json,
)


@click.command(short_help="Write the tenant's policies into a YAML file.")
@_names
@click.option("--to", required=True, type=options.OutputFile(), metavar="FILE", help="The file to write or update.")
@_map
def pull(policies: tuple[str, ...], to: Path, datasources: dict[str, str]) -> None:
    """Write the named policies, or all data-quality and reconciliation policies, into a YAML file.

    An existing file keeps its comments, its other sections and its other policies.

    \b
    adoc policies pull --to policies.yaml
    """
    with AdocClient() as adoc:
        _show(str(adoc.pull_policies(*policies, to=to, datasources=datasources)))


@click.command(short_help="Show what apply would change. Writes nothing.")
@_planned
@click.option("--exit-code", is_flag=True, help="Exit with 1 if anything differs.")
def plan(
    file: str, policies: tuple[str, ...], datasources: dict[str, str], prune: bool, as_json: bool, exit_code: bool
) -> None:
    """Show, field by field, what `apply` would create and change. This writes nothing.

    \b
    adoc policies plan policies.yaml --map lake=prod_lake
    """
    with AdocClient() as adoc:
        planned = adoc.plan_policies(file, *policies, datasources=datasources, prune=prune)
    if as_json:
        output.show_json(planned.to_dict())
    else:
        _show(str(planned))
    if exit_code and planned.changes:
        raise click.exceptions.Exit(failures.FAILED)


@click.command(short_help="Make the tenant's policies as a YAML file states.")
@_planned
@click.option("--yes", "-y", is_flag=True, help="Do not ask. Needed when there is no terminal.")
def apply(
    file: str, policies: tuple[str, ...], datasources: dict[str, str], prune: bool, as_json: bool, yes: bool
) -> None:
    """Show the plan, ask, and carry it out. Each write is read back.

    It exits with 1 if a change was not made. Running it again then finishes the job.

    \b
    adoc policies apply policies.yaml --map lake=prod_lake --yes
    """
    from ..policies.files.plan import ApplyError

    if not yes and (as_json or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())):
        raise click.UsageError("Without a terminal to ask on, or with --json, apply needs --yes")
    with AdocClient() as adoc:
        planned = adoc.plan_policies(file, *policies, datasources=datasources, prune=prune)
        if not as_json:
            _show(str(planned))
        if planned.changes and not yes and not _confirmed(planned):
            output.line("Nothing was written.")
            raise click.exceptions.Exit(failures.FAILED)
        try:
            report = adoc.apply_policies(planned, on_result=_log_result if as_json else _show_result)
        except ApplyError as error:
            report = error.report
    if as_json:
        output.show_json({"plan": planned.to_dict(), **report.to_dict()})
    elif report.results:
        output.line(report.summary)
    if not report.complete:
        failures.say("error", "Not every change was made", "Fix the cause, and run apply again to finish")
        raise click.exceptions.Exit(failures.FAILED)


COMMANDS = (pull, plan, apply)


def _confirmed(planned: Plan) -> bool:
    try:
        return click.confirm(f"Apply this to {planned.url}?")
    except click.Abort:
        return False


def _show(text: str) -> None:
    output.lines([Styled(line, _COLOURS.get(line.lstrip()[:1], ""))] for line in text.split("\n"))


def _show_result(result: AppliedPolicy) -> None:
    """Each result is shown at once, so that a run that is interrupted still says what it did."""
    output.line(Styled(str(result), "green" if result.status == "done" else "red"))
    sys.stdout.flush()


def _log_result(result: AppliedPolicy) -> None:
    print(result, file=sys.stderr, flush=True)
