"""`adoc gate`, and what every command that gates shares."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import failures, options, output, signals
from .run import PIPELINE_VARIABLE

if TYPE_CHECKING:
    from ..quality.report import QualityReport

reported = options.together(
    options.timeout,
    options.as_json,
    click.option("--junit", type=options.OutputFile(), help="Also write the report as JUnit XML."),
)
#: The options that choose rows, judge and report.
gate_options = options.together(
    options.marker,
    click.option("--fail-on-warning", is_flag=True, help="Count a warning as a failure."),
    click.option(
        "--min-rows",
        type=click.IntRange(0),
        metavar="N",
        help="Fail if a policy read fewer rows. By default only 0 rows fail; 0 allows that.",
    ),
    reported,
)


@click.command(short_help="Run quality policies, and fail unless all of them pass.")
@click.argument("policies", nargs=-1, required=True, type=options.ref, metavar="POLICY...")
@gate_options
@click.option("--pipeline", envvar=PIPELINE_VARIABLE, hidden=True)
def gate(
    policies: tuple[options.Ref, ...], pipeline: str | None, as_json: bool, junit: Path | None, **how: Any
) -> None:
    """Run quality policies concurrently, and fail unless all of them pass.

    A policy that read no rows fails, and one that is running already is waited for.
    A timeout, Ctrl-C or SIGTERM cancels the executions. Under `adoc run`, the gate is recorded in that run.

    \b
    adoc gate orders-quality --day 2027-01-01 --date-column ordered_on
    """
    from ..client import AdocClient

    def judge(**progress: Any) -> QualityReport:
        with AdocClient() as adoc:
            if not pipeline:
                return adoc.gate(*policies, **how, **progress)
            with adoc.track(pipeline) as run:
                return run.gate(*policies, **how, **progress)

    conclude(judge, as_json, junit)


def conclude(judge: Callable[..., QualityReport], as_json: bool, junit: Path | None) -> None:
    """Run a gate with live progress, show its report, and exit with its status.

    Without a verdict there is a failed report too, so that no earlier one is taken for this gate's.
    """
    from ..quality.report import Check, QualityError, QualityReport
    from .views import show_report

    publish = partial(_publish, as_json=as_json, junit=junit)
    try:
        with output.progress("Starting") as show:
            report = judge(on_poll=show)
    except QualityError as error:
        report = error.report
    except (Exception, signals.Interrupted) as error:
        execution_id = getattr(error, "execution_id", None)
        check = Check(name="gate", status="NO_VERDICT", passed=False, reason=str(error), execution_id=execution_id)
        publish(QualityReport([check]))
        raise
    publish(report)
    if not as_json:
        show_report(report)
    if not report.passed:
        raise click.exceptions.Exit(failures.FAILED)


def _publish(report: QualityReport, *, as_json: bool, junit: Path | None) -> None:
    if junit:
        junit.write_text(report.to_junit(), encoding="utf-8")
    if as_json:
        output.show_json(report.to_dict())
