"""Quality reports and runs, as the terminal shows them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .._core.text import printable
from ..pipelines.status import run_outcome
from ..quality import formats
from ..runview.timeline import duration
from . import output
from .options import joined
from .output import Styled

if TYPE_CHECKING:
    from adoc_api.pipeline.models import GraphEdge, GraphNode

    from ..quality.report import Check, QualityReport
    from ..runview import RunView
    from ..runview.timeline import SpanRow

MAX_DEPTH = 12  # Deeper spans are indented no further.
MAX_FAILURES = 10
PLAIN_BAR = 40


def show_report(report: QualityReport) -> None:
    """Print each check, and then the gate's verdict."""
    show_checks(report.checks)
    output.line(Styled(formats.headline(report.checks), "bold green" if report.passed else "bold red"))


def show_checks(checks: Iterable[Check], *, are_verdicts: bool = True, rules: bool = True) -> None:
    """Print each check, failures first, with its rules if asked to. Only a gate's own verdicts get PASS or FAIL."""
    for check in formats.failures_first(checks):
        verdict = ("PASS" if check.passed else "FAIL") if are_verdicts else "MATCHED"
        output.line(Styled(verdict, f"bold {output.colour_of(verdict)}"), "  ", formats.summary(check))
        if not rules:
            continue
        rows = []
        for rule in formats.failures_first(check.rules):
            name, word, failed, count, detail = formats.cells(rule)
            colour = output.colour_of(word)
            rows.append([name, Styled(word, colour), Styled(failed, "" if rule.passed else colour), count, detail])
        output.table(["Rule", "Status", output.Right("Failed rows"), output.Right("Rows"), "Detail"], rows, indent=6)
        for note in check.notes:
            output.line("      ", Styled("note: ", "dim"), note)
        output.line()


def show_run(view: RunView, *, arguments: bool = True, failures: bool = False) -> None:
    """Print a run's heading and waterfall, and between them its context and its failures if asked to."""
    run = view.run
    took = f" in {duration(view.seconds)}" if view.seconds is not None else ""
    output.heading(
        view.pipeline.uid,
        f"  run {run.id}  ",
        output.status(run_outcome(run)),
        took,
        "  ",
        Styled(run.started_at, "dim"),
    )
    if arguments:
        output.facts({"continuation id": view.continuation_id, **(run.args or {})})
    if failures and view.failures:
        output.line()
        output.lines([Styled(one, "bold red" if one.stopped_run else "red")] for one in view.failures[:MAX_FAILURES])
        if len(view.failures) > MAX_FAILURES:
            output.line(f"{len(view.failures) - MAX_FAILURES:,} more spans failed.")
    output.line()
    show_waterfall(view.spans)


def show_waterfall(spans: Sequence[SpanRow]) -> None:
    """Print the span tree, with a bar on a time line for each span."""
    if not spans:
        output.line(Styled("It has no spans.", "dim"))
        return
    fancy = output.on_terminal()
    names = list(_tree(spans, fancy=fancy))
    if not fancy:
        rows = [
            [name, row.status, duration(row.seconds), row.event_count, f"|{_bar(row, PLAIN_BAR, '#')}|"]
            for name, row in zip(names, spans, strict=True)
        ]
        output.table(["Span", "Status", output.Right("Time"), "Events", "Timeline"], rows)
        return
    from rich.cells import cell_len, set_cell_size

    room = output.console().width
    name_width = min(max(4, *map(cell_len, names)), max(room * 2 // 5, 8))
    word_width = max(len(row.status or "") for row in spans)
    time_width = max(4, *(len(duration(row.seconds)) for row in spans))
    bar_width = max(min(room - name_width - word_width - time_width - 6, 72), 4)
    output.lines(
        [
            name if cell_len(name) <= name_width else set_cell_size(name, name_width - 1) + "…",
            " " * (max(name_width - cell_len(name), 0) + 2),
            Styled((row.status or "").ljust(word_width), output.colour_of(row.status)),
            f"  {duration(row.seconds):>{time_width}}  ",
            Styled(_bar(row, bar_width, "━"), output.colour_of(row.status)),
        ]
        for name, row in zip(names, spans, strict=True)
    )


def _tree(spans: Iterable[SpanRow], *, fancy: bool) -> Iterator[str]:
    trunks: list[str] = []
    for row in spans:
        depth = min(row.depth, MAX_DEPTH)
        branch, trunk = (("└─ ", "   ") if row.is_last_child else ("├─ ", "│  ")) if fancy else ("  ", "  ")
        del trunks[depth:]
        yield "".join(trunks) + (branch if depth else "") + printable(row.span.uid)
        trunks.append(trunk if depth else "")


def _bar(row: SpanRow, width: int, mark: str) -> str:
    if not row.bar:
        return " " * width
    start = min(round(row.bar[0] * width), width - 1)
    return (" " * start + mark * max(round(row.bar[1] * width) - start, 1)).ljust(width)


def show_jobs(nodes: Sequence[GraphNode], edges: Iterable[GraphEdge]) -> None:
    """Print a table of the jobs, with what each reads and writes."""
    uids = {node.id: node.uid for node in nodes}
    reads: dict[int | None, list[str | None]] = defaultdict(list)
    writes: dict[int | None, list[str | None]] = defaultdict(list)
    for edge in edges:
        reads[edge.to_id].append(uids.get(edge.from_id))
        writes[edge.from_id].append(uids.get(edge.to_id))
    rows = [[job.uid, joined(reads[job.id]), joined(writes[job.id])] for job in nodes if job.type != "ASSET"]
    output.table(["Job", "Reads", "Writes"], rows, indent=2, apart=True)


def write_page(view: RunView, path: Path) -> None:
    """Write a run as one HTML page."""
    path.write_text(view.to_html(), encoding="utf-8")
