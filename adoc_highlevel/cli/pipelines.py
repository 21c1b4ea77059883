"""`adoc pipelines` and `adoc runs`."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import Any

import click

from adoc_api.errors import NotFoundError

from ..client import AdocClient
from ..pipelines.status import run_outcome
from . import options, output


@click.group()
def pipelines() -> None:
    """List and show pipelines."""


@pipelines.command("list")
@options.listed
def list_pipelines(**how: Any) -> None:
    """List the pipelines, each with its latest run."""
    from ..pipelines.flat_rows import PIPELINE

    shown = {
        "Id": "id",
        "Uid": "uid",
        "Name": "name",
        "Runs": "total_runs_count",
        "Latest": "latest_run_result",
        "Started": "latest_run_started_at",
    }
    options.show_list(
        AdocClient().get_pipelines(),
        options.columns(PIPELINE, shown),
        empty="There are no pipelines. 'adoc run' records one.",
        **how,
    )


@pipelines.command("show")
@click.argument("pipeline", type=options.ref)
@options.as_json
def show_pipeline(pipeline: options.Ref, as_json: bool) -> None:
    """Show a pipeline, with the jobs of its latest run."""
    from .views import show_jobs

    found = AdocClient().get_pipeline(pipeline)
    try:
        latest = found.get_latest_pipeline_run()
    except NotFoundError:
        latest = None
    graph = latest.get_details() if latest else None
    nodes, edges = (graph.nodes, graph.edges) if graph else ([], [])
    if as_json:
        more = {"latestRun": latest and latest.to_dict(), "nodes": options.dicts(nodes), "edges": options.dicts(edges)}
        output.show_json(found.to_dict() | more)
        return
    output.heading(found.uid)
    output.facts(
        {
            "Id": found.id,
            "Name": found.name,
            "Description": found.description,
            "Owner": found.meta and found.meta.owner,
            "Team": found.meta and found.meta.team,
            "Code": found.meta and found.meta.code_location,
            "Tags": options.joined(tag.name for tag in found.tags),
            "Schedule": found.schedule,
            "Latest run": latest
            and output.Styled(f"{latest.id} {run_outcome(latest)}", output.colour_of(run_outcome(latest))),
        }
    )
    show_jobs(nodes, edges)


@click.group()
def runs() -> None:
    """List runs, and show one as a waterfall or a page."""


@runs.command("list")
@click.argument("pipeline", type=options.ref)
@click.option("--failed", is_flag=True, help="Only those that failed or were stopped.")
@options.since
@options.listed
def list_runs(pipeline: options.Ref, failed: bool, since: datetime | None, **how: Any) -> None:
    """List a pipeline's runs."""
    from ..pipelines.flat_rows import RUN

    shown = {
        "Id": "id",
        "Status": "status",
        "Started": "started_at",
        "Time": "seconds",
        "Errors": "error_events",
        "Continuation id": "continuation_id",
    }
    options.show_list(
        AdocClient().get_pipeline(pipeline).get_runs(failed=failed, since=since),
        options.columns(RUN, shown),
        empty="It has no such runs." if failed or since else "It has no runs.",
        **how,
    )


@runs.command("show")
@click.argument("run", type=options.ref)
@click.option("--continuation-id", metavar="ID", help="Show the pipeline's run with this id, such as one day's.")
@options.html
@options.as_json
def show_run(run: options.Ref, continuation_id: str | None, html: Path | None, as_json: bool) -> None:
    """Show why a run was stopped, its spans on a time line, and its quality results.

    RUN is a run's id, or a pipeline's uid for its latest run. With --continuation-id, it is the pipeline.
    """
    from ..runview import gather
    from ..runview.quality import MATCHED_NOTE
    from . import views

    adoc = AdocClient()
    if continuation_id is not None:
        run = adoc.get_pipeline(run).get_run(continuation_id=continuation_id).id
    elif isinstance(run, str):
        run = adoc.get_pipeline(run).get_latest_pipeline_run().id
    view = gather(adoc, run)
    if html:
        views.write_page(view, html)
    if as_json:
        output.show_json(view.to_dict())
        return
    views.show_run(view, failures=True)
    views.show_jobs(view.nodes, view.edges)
    if view.gated:
        output.line()
        views.show_checks(view.gated)
    if view.concurrent:
        if not view.gated:
            output.line()
        output.line(output.Styled(MATCHED_NOTE, "dim"))
        # Beside the run's own verdicts these are usually other runs', as in a backfill, so they are kept short.
        views.show_checks(view.concurrent, are_verdicts=False, rules=not view.gated)
