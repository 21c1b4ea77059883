"""`adoc dbt`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

import click

from . import failures, options, output


@click.command(short_help="Record a finished dbt Core invocation as a run of a pipeline.")
@click.argument("target_folder", type=Path)
@click.option("--datasource", required=True, metavar="NAME", help="The name that ADOC has for dbt's warehouse.")
@click.option("--pipeline", metavar="UID", help="The pipeline's uid; by default, the dbt project's name.")
@click.option("--no-database", is_flag=True, help="Name assets datasource.schema.table, without their database.")
@options.as_json
def dbt(target_folder: Path, datasource: str, pipeline: str | None, no_database: bool, as_json: bool) -> None:
    """Record the invocation whose manifest.json and run_results.json are in TARGET_FOLDER.

    Models, seeds and snapshots become jobs with lineage, and tests become events. Compiled SQL and variables are not
    sent. Recording one invocation twice makes one run. The exit status is 0 once it is delivered, even if dbt failed.

    \b
    dbt build; adoc dbt target --datasource warehouse
    """
    from ..client import AdocClient
    from ..dbt import record_invocation

    if pipeline and isinstance(options.ref(pipeline), int):
        raise click.UsageError("Give the pipeline's uid: an id could not be looked up while the server is down")
    with AdocClient() as adoc, output.progress("Recording"):
        recording = record_invocation(
            adoc, target_folder, datasource=datasource, pipeline=pipeline, include_database=not no_database
        )
    delivery = recording.delivery
    if as_json:
        output.show_json({**asdict(recording), "delivery": delivery._asdict()})
    else:
        output.heading(f"dbt {recording.command}", "  ", output.status(recording.outcome.upper()))
        output.facts(
            {
                "Started": recording.started_at,
                "Invocation": recording.invocation_id,
                "Nodes": _counts(recording.nodes),
                "Tests": _counts(recording.tests),
                "Pipeline": recording.pipeline,
                "Run": recording.run_id or "not on the server",
            }
        )
    if delivery.pending:
        failures.say("error", f"{delivery.pending:,} records wait in the journal", "Deliver them with 'adoc flush'")
        raise click.exceptions.Exit(failures.NO_VERDICT)
    if delivery.rejected:
        failures.say("error", f"{delivery.rejected:,} records were refused or dropped, so the run is incomplete")
        raise click.exceptions.Exit(failures.FAILED)


def _counts(statuses: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {status}" for status, count in sorted(statuses.items())) or "none"
