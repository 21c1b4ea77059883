"""`adoc run` and `adoc flush`."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import click

import adoc_highlevel as public

from . import failures, options, output, signals

#: Tells `adoc gate`, in the child, whose run it is in.
PIPELINE_VARIABLE = "ADOC_PIPELINE"
_ASKED_TO_STOP = (1, 2, 15)  # SIGHUP, SIGINT and SIGTERM


class _WithDashes(click.Command):
    """Without `--`, the command's own --output would be taken for ours, and sent."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        after = args[args.index("--") + 1 :] if "--" in args else []
        rest = super().parse_args(ctx, args)
        if list(ctx.params["command"] or ()) != after and not ctx.resilient_parsing:
            ctx.fail("Put -- before the command")
        return rest


@click.command(cls=_WithDashes, short_help="Run any command, and record it as a run of a pipeline.")
@click.argument("pipeline")
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--job", metavar="UID", help="The job's name; by default, the program's.")
@click.option("--input", "inputs", multiple=True, metavar="ASSET", help="An asset that it reads. May be repeated.")
@click.option("--output", "outputs", multiple=True, metavar="ASSET", help="An asset that it writes. May be repeated.")
@click.option("--continuation-id", metavar="ID", help="Join the open run that has this id, or start one.")
@click.option("--keep-open", is_flag=True, help="Leave the run open for the next command, unless this one fails.")
@options.html
def run(
    pipeline: str,
    command: tuple[str, ...],
    job: str | None,
    continuation_id: str | None,
    keep_open: bool,
    html: Path | None,
    **lineage: Any,
) -> None:
    """Run a command, and record it as a job in a run of the pipeline with this uid.

    The command runs even if ADOC is down. It gets our signals, we exit with its status, and its arguments are never
    sent. Python code in it that tracks the same pipeline joins the run.

    \b
    adoc run orders_etl --output warehouse.sales.orders -- dbt build
    """
    if isinstance(options.ref(pipeline), int):
        raise click.UsageError("Give the pipeline's uid: an id could not be looked up while the server is down")
    if keep_open and not continuation_id:
        raise click.UsageError("--keep-open needs a --continuation-id, by which the next command finds the run")
    with public.AdocClient() as adoc, ExitStack() as stack:
        variables, events = {PIPELINE_VARIABLE: pipeline}, None
        if html:
            from tempfile import TemporaryDirectory

            events = Path(stack.enter_context(TemporaryDirectory(prefix="adoc-")), "events.jsonl")
            events.touch()
            variables["ADOC_EVENTS_FILE"] = str(events)
        seen: list[dict[str, Any]] = []
        tracked = adoc.track(pipeline, continuation_id=continuation_id, finish=not keep_open, on_event=seen.append)
        block = tracked.start().job(job or _program(command), **lineage).start()
        status, context = _execute(command, variables | block.environ())
        outcome: Any = (
            "succeeded" if status == 0 else "aborted" if context.get("signal") in _ASKED_TO_STOP else "failed"
        )
        with suppress(signals.Interrupted):  # What is left stays in the journal, and the status stays the command's.
            block.end(outcome, **context)
            tracked.end(outcome)
            if html and events:
                _write_page(adoc, tracked, seen, events, html)
    raise click.exceptions.Exit(status)


def _program(command: Sequence[str]) -> str:
    """A first word that is no program may be anything, such as PASSWORD=secret."""
    from shutil import which

    return os.path.basename(command[0]) if which(command[0]) else "command"


def _execute(command: Sequence[str], variables: dict[str, str]) -> tuple[int, dict[str, object]]:
    """The exit status as a shell gives it, and what to record of it."""
    try:
        status = signals.run_child(command, variables)
    except OSError as error:
        failures.say("error", f"{command[0]} cannot be run: {error.strerror}", "Check its name, its mode and PATH")
        status = 127 if isinstance(error, FileNotFoundError) else 126
    return (status, {"exit_code": status}) if status >= 0 else (128 - status, {"signal": -status})


def _write_page(
    adoc: public.AdocClient, tracked: public.TrackedRun, seen: list[dict[str, Any]], events: Path, page: Path
) -> None:
    """Nothing that goes wrong here may change the command's exit status."""
    import orjson

    from ..runview import gather
    from .views import write_page

    try:
        if (run_id := tracked.wait_for_id(0)) is None:
            raise public.AdocError("the run has not reached the server")
        for record in events.read_bytes().splitlines():
            with suppress(ValueError):  # A process that was killed may have left half a line.
                seen.append(orjson.loads(record))
        write_page(gather(adoc, run_id, seen), page)
    except Exception as error:
        failures.say("warning", f"{page} was not written: {error}", "Try 'adoc runs show --html' later")


@click.command()
@click.option("--timeout", type=click.FloatRange(0), metavar="SECONDS", help="Keep trying for this long in an outage.")
@options.as_json
def flush(timeout: float | None, as_json: bool) -> None:
    """Deliver the tracking records that wait on this machine."""
    with public.AdocClient() as adoc, output.progress("Delivering"):
        delivery = adoc.flush(timeout)
    if as_json:
        output.show_json(delivery._asdict())
    else:
        output.line(f"{delivery.sent:,} sent, {delivery.pending:,} pending, {delivery.rejected:,} rejected")
    if delivery.pending or delivery.rejected:
        raise click.exceptions.Exit(failures.NO_VERDICT if delivery.pending else failures.FAILED)
