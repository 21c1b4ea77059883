"""`adoc run` and `adoc flush`."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from adoc_api.errors import AdocError

from ..client import AdocClient
from . import failures, options, output, signals

if TYPE_CHECKING:
    from ..tracking.records import Outcome

#: Tells `adoc gate`, in the child, whose run it is in.
PIPELINE_VARIABLE = "ADOC_PIPELINE"
_STOP_SIGNALS = (1, 2, 15)  # SIGHUP, SIGINT and SIGTERM


class _CommandAfterDashes(click.Command):
    """Insists on `--`. Without it, the command's own --output would be taken for ours, and sent."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        after = args[args.index("--") + 1 :] if "--" in args else []
        rest = super().parse_args(ctx, args)
        if list(ctx.params["command"] or ()) != after and not ctx.resilient_parsing:
            ctx.fail("Put -- before the command")
        return rest


@click.command(cls=_CommandAfterDashes, short_help="Run any command, and record it as a run of a pipeline.")
@click.argument("pipeline")
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--job", metavar="UID", help="The job's name; by default, the program's.")
@click.option("--input", "inputs", multiple=True, metavar="ASSET", help="An asset that it reads. May be repeated.")
@click.option("--output", "outputs", multiple=True, metavar="ASSET", help="An asset that it writes. May be repeated.")
@click.option("--continuation-id", metavar="ID", help="Join the open run that has this id, or start one.")
@click.option("--keep-open", is_flag=True, help="Leave the run open for the next command, unless this one fails.")
@click.option("--html", type=Path, metavar="FILE", help="Write the run as one self-contained page.")
def run(
    pipeline: str,
    command: tuple[str, ...],
    job: str | None,
    inputs: tuple[str, ...],
    outputs: tuple[str, ...],
    continuation_id: str | None,
    keep_open: bool,
    html: Path | None,
) -> None:
    """Run a command, and record it as a job in a run of the pipeline with this uid.

    The command runs even if ADOC is down or its settings are wrong. It gets our signals, we exit with its status, and
    its arguments are never sent. Python code in it that tracks the same pipeline joins the run.

    \b
    adoc run orders_etl --output warehouse.sales.orders -- dbt build
    """
    if not pipeline.strip():
        raise click.UsageError("The pipeline's uid is empty")
    if isinstance(options.ref(pipeline), int):
        raise click.UsageError("Give the pipeline's uid: an id could not be looked up while the server is down")
    if keep_open and not continuation_id:
        raise click.UsageError("--keep-open needs a --continuation-id, by which the next command finds the run")
    tracking = None
    with _warn_on_error("The command runs untracked"):
        tracking = _Tracking(pipeline, continuation_id, keep_open, job or _program(command), inputs, outputs, html)
    status, context = _execute(command, tracking.variables if tracking else {})
    if tracking:
        stopped = context.get("signal") in _STOP_SIGNALS
        # After a signal, what is left stays in the journal, and the status stays the command's.
        with suppress(signals.Interrupted), _warn_on_error("The run's end was not recorded"):
            tracking.end("succeeded" if status == 0 else "aborted" if stopped else "failed", context)
    raise click.exceptions.Exit(status)


@contextmanager
def _warn_on_error(consequence: str) -> Iterator[None]:
    """No fault in tracking may keep the command from running, or change its exit status."""
    try:
        yield
    except Exception as error:
        failures.say("warning", f"{consequence}: {failures.describe(error)}")


class _Tracking:
    """The run and the job around a command. `variables` let the command's own code join them."""

    def __init__(
        self,
        pipeline: str,
        continuation_id: str | None,
        keep_open: bool,
        job: str,
        inputs: Sequence[str],
        outputs: Sequence[str],
        page: Path | None,
    ) -> None:
        self.adoc, self.page, self.variables = AdocClient(), page, {PIPELINE_VARIABLE: pipeline}
        self.seen: list[dict[str, Any]] = []
        self.run = self.adoc.track(
            pipeline, continuation_id=continuation_id, finish=not keep_open, on_event=self.seen.append
        )
        self.job = self.run.start().job(job, inputs=inputs, outputs=outputs).start()
        self.variables |= self.job.environ()
        self.events: Path | None = None
        if page:
            from tempfile import mkstemp

            with _warn_on_error(f"{page} will lack the command's events"):
                descriptor, name = mkstemp(prefix="adoc-events-")
                os.close(descriptor)
                self.events, self.variables["ADOC_EVENTS_FILE"] = Path(name), name

    def end(self, outcome: Outcome, context: dict[str, object]) -> None:
        with self.adoc:
            with _warn_on_error(f"{self.page} will lack the command's events"):
                self._collect_events()
            self.job.end(outcome, **context)
            self.run.end(outcome)
            if self.page:
                with _warn_on_error(f"{self.page} was not written"):
                    self._write(self.page)

    def _collect_events(self) -> None:
        import orjson

        if self.events:
            for record in self.events.read_bytes().splitlines():
                with suppress(ValueError):  # A process that was killed may have left half a line.
                    self.seen.append(orjson.loads(record))
            self.events.unlink()

    def _write(self, page: Path) -> None:
        from ..runview import gather
        from .views import write_page

        if (run_id := self.run.wait_for_id(0)) is None:
            raise AdocError("the run has not reached the server. Try 'adoc runs show --html' later")
        write_page(gather(self.adoc, run_id, self.seen), page)


def _program(command: Sequence[str]) -> str:
    """The program's name. A first word that is no program is not sent, since it may be PASSWORD=secret."""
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


@click.command()
@click.option("--timeout", type=click.FloatRange(0), metavar="SECONDS", help="Keep trying for this long in an outage.")
@options.as_json
def flush(timeout: float | None, as_json: bool) -> None:
    """Deliver the tracking records that wait on this machine."""
    with AdocClient() as adoc, output.progress("Delivering"):
        delivery = adoc.flush(timeout)
    if as_json:
        output.show_json(delivery._asdict())
    else:
        output.line(f"{delivery.sent:,} sent, {delivery.pending:,} pending, {delivery.rejected:,} rejected")
    if delivery.pending or delivery.rejected:
        raise click.exceptions.Exit(failures.NO_VERDICT if delivery.pending else failures.FAILED)
