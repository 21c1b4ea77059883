"""`adoc demo` and `adoc sandbox`, which need no server."""

from __future__ import annotations

import logging
import shlex
import sys
import time
from collections.abc import Collection
from contextlib import suppress
from itertools import islice
from pathlib import Path

import click

from adoc_api.extras import needs

from .._core.text import printable
from . import options, output, signals
from .output import Styled


@click.command(short_help="See a tracked pipeline pass its gate, then be stopped by it.")
@click.option("--html", type=options.OutputFile(), help="Write the stopped run as one self-contained page.")
def demo(html: Path | None) -> None:
    """Run a tracked three-job pipeline on two days of a shop's orders, against the embedded sandbox.

    One day passes its quality gate and the other is stopped. It needs no server and no keys, and leaves nothing behind.
    """
    from . import views

    with output.progress("Running two days of orders"):
        from adoc_sandbox.demo import play

        days = play()
    output.line("A tracked pipeline extracts, cleans and loads a shop's orders, with a quality")
    output.line("gate before the warehouse. The server is the embedded sandbox.")
    views.show_jobs(days[0].view.nodes, days[0].view.edges)
    for day, view, warehouse_rows in days:
        output.line()
        output.rule(f"Orders of {day}")
        views.show_run(view, arguments=False)
        output.line()
        views.show_checks(view.gated)
        if all(check.passed for check in view.gated):
            output.line(Styled("Loaded.", "bold green"), f" The warehouse holds {warehouse_rows} orders.")
        else:
            output.line(
                Styled("Stopped at the gate.", "bold red"), f" The warehouse still holds {warehouse_rows} orders."
            )
    output.lines([[], [Styled("Next", "bold")]])
    if html:
        views.write_page(days[-1].view, html)
    page = {f"Open {html}": "the stopped run"} if html else {"adoc demo --html run.html": "the stopped run, as a page"}
    output.facts(page | {"adoc sandbox FOLDER": "serve your own CSV and Parquet files", "adoc --help": "every command"})


@click.command(short_help="Serve a local stand-in for ADOC, and print its settings.")
@click.argument("config", type=click.Path(exists=True), required=False, metavar="[CONFIG | FOLDER]")
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="PORT", help="By default, any free one.")
@click.option("--all-services", is_flag=True, help="Also print the AWS and data product variables.")
def sandbox(config: str | None, port: int, all_services: bool) -> None:
    """Serve a YAML config, a folder of CSV and Parquet files, or the built-in shop, until Ctrl-C.

    Standard output gets only the variables to export, so a shell can read them from a file.
    Standard error gets a line for each OpenLineage event.
    """
    with needs("sandbox"):
        from adoc_sandbox import Sandbox

    events = logging.getLogger("adoc_sandbox.lineage")
    events.setLevel(logging.INFO)
    events.addHandler(logging.StreamHandler())
    box = Sandbox(config, port=port)
    with suppress(signals.Interrupted), box:
        variables = box.env
        if all_services:
            from adoc_sandbox import data_products, glue

            variables |= glue.environ(box) | data_products.environ(box)
        print("\n".join(f"export {name}={shlex.quote(value)}" for name, value in variables.items()), flush=True)
        print(f"Serving {box.url}. Paste these into another shell; Ctrl-C stops it.", file=sys.stderr)
        served = box.state.config
        print(f"Tables: {_some(served.assets())}\nPolicies: {_some(served.policies)}", file=sys.stderr)
        while True:
            time.sleep(3600)


def _some(names: Collection[str]) -> str:
    more = f" and {len(names) - 10:,} more" if len(names) > 10 else ""
    return printable(", ".join(islice(names, 10))) + more or "none"
