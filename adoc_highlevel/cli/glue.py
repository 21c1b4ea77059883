"""`adoc glue`: the gate, results and history of AWS Glue Data Quality."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options, output
from .gate import conclude, reported
from .history import history_options, show_history

if TYPE_CHECKING:
    from ..glue.client import GlueDataQuality
    from ..quality.report import QualityReport

_aws = options.together(
    click.option("--region", help="By default, that of the usual AWS settings."),
    click.option("--profile", help="A profile of the AWS settings."),
)
_predicate = click.option("--predicate", metavar="SQL", help="A slice of the table, such as \"day = '2027-01-01'\".")
_rulesets = click.option("--ruleset", "rulesets", multiple=True, metavar="NAME", help="A ruleset. May be repeated.")
_job = options.together(
    click.option("--job-run-id", metavar="ID", help="The results of this run of a Glue ETL job."),
    click.option("--job-name", metavar="NAME", help="The name of the ETL job."),
)


def _connect(region: str | None, profile: str | None) -> GlueDataQuality:
    from ..glue.client import GlueDataQuality

    return GlueDataQuality(region, profile=profile)


@click.group()
def glue() -> None:
    """Gate on AWS Glue Data Quality, and read its results."""


@glue.command("gate", short_help="Fail unless the data passed: in existing results, or in a new run.")
@click.argument("result_ids", nargs=-1, metavar="[RESULT_ID]...")
@click.option("--table", metavar="DATABASE.TABLE", help="The table, for --latest or a new run.")
@_predicate
@_rulesets
@click.option("--latest", is_flag=True, help="Judge each ruleset's latest result, and start nothing.")
@click.option("--role", metavar="ARN", help="Start a new run, which acts as this IAM role.")
@click.option("--run-id", metavar="ID", help="Wait for an evaluation run that has started already.")
@_job
@click.option("--max-age", metavar="AGE", help="Fail on an older result, such as 6h. With --latest, 24h by default.")
@click.option(
    "--min-rows", type=click.IntRange(0), metavar="N", help="Fail on fewer rows. By default 0 rows fail; 0 allows that."
)
@click.option("--min-score", type=float, metavar="PERCENT", help="Pass if this share of the rules passed, not all.")
@click.option("--fail-on-observations", is_flag=True, help="Also fail if Glue observed something unusual.")
@_aws
@reported
def gate(
    result_ids: tuple[str, ...], region: str | None, profile: str | None, as_json: bool, junit: Path | None, **how: Any
) -> None:
    """Fail unless the data passed: in the given results, a run, a job run, a table's latest results or a new run.

    \b
    adoc glue gate --table sales.orders --latest --max-age 6h
    adoc glue gate --table sales.orders --ruleset orders --role ARN --predicate "day = '2027-01-01'"
    """

    def judge(**progress: Any) -> QualityReport:
        with _connect(region, profile) as client:
            return client.gate(*result_ids, **how, **progress)

    conclude(judge, as_json, junit)


@glue.command("results")
@click.option("--table", metavar="DATABASE.TABLE", help="Only this table's results.")
@_predicate
@_job
@click.option("--since", "started_after", metavar="WHEN", help="A date or time, or a length of time such as 30d.")
@click.option("--before", "started_before", metavar="WHEN", help="Only what started before then.")
@_aws
@options.listed
def results(region: str | None, profile: str | None, limit: int | None, as_json: bool, **wanted: Any) -> None:
    """List results with their verdicts, newest first."""
    from .._core.jsonable import jsonable
    from ..glue.batch import RESULT, judged
    from ..quality.formats import score_text

    with _connect(region, profile) as client:
        summaries = client.list_results(**wanted).to_list()
        summaries.sort(key=lambda one: one.started_on.timestamp() if one.started_on else 0, reverse=True)
        batch = client.batch_get_results(summaries[:limit])
    if as_json:
        output.show_json([jsonable(RESULT.of(one)) for one in judged(batch)])
        return
    shown = {"Started": "started_on", "Table": "table", "Slice": "slice", "Ruleset": "name", "Status": "status"}
    columns = options.columns(RESULT, shown | {output.Right("Score"): "score", "Rows": "rows", "Id": "result_id"})
    if wanted["table"] and output.on_terminal():
        del columns["Table"]
    columns["Score"] = lambda one: score_text(one.check)
    rows = ([cell(one) for cell in columns.values()] for one in judged(batch))
    output.listing(list(columns), rows, empty="There are no such results.")


@glue.command("history")
@click.argument("table", metavar="DATABASE.TABLE")
@_predicate
@_rulesets
@history_options
@_aws
def history(
    table: str, region: str | None, profile: str | None, failed: bool, html: Path | None, as_json: bool, **wanted: Any
) -> None:
    """Show a table's results over time, and the trend of their scores."""
    with _connect(region, profile) as client:
        found = client.history(table, **wanted)
    show_history(found, failed=failed, html=html, as_json=as_json)
