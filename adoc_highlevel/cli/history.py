"""A quality history, as the command line shows it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from . import options, output
from .output import Styled

if TYPE_CHECKING:
    from ..quality.history import QualityHistory
    from ..quality.history_entry import HistoryEntry

#: The options of a command that shows a history. The command gets `since`, `failed`, `html` and `as_json`.
history_options = options.together(
    options.since,
    click.option("--failed", is_flag=True, help="List only the executions that failed. The trend keeps all."),
    click.option("--html", type=options.OutputFile(), help="Write a chart and the table as one self-contained page."),
    options.as_json,
)
_MAX_TREND_WIDTH = 90


def show_history(history: QualityHistory, *, failed: bool, html: Path | None, as_json: bool) -> None:
    """Print a row for each execution, and on a terminal the trend after them, where a long table leaves it in view."""
    from ..quality.history_entry import ENTRY

    if html:
        html.write_text(history.to_html(), encoding="utf-8")
    if as_json:
        data = history.to_dict()
        data["entries"] = [entry for entry in data["entries"] if not failed or entry["passed"] is False]
        output.show_json(data)
        return
    shown = {
        "Time": "time",
        "Slice": "slice",
        "Status": "status",
        output.Right("Score"): "score",
        output.Right("Rows"): "rows",
    }
    shown |= {output.Right("Failed rows"): "failed_rows", "Failed rules": "failed_rules", "Id": "execution_id"}
    if len({entry.check.name for entry in history}) > 1:
        shown["Name"] = "name"
    columns = options.columns(ENTRY, shown)
    entries = history.failed if failed else history
    if output.on_terminal():
        _show_table(entries, columns)
        _show_trend(history)
    else:
        columns["Score"] = lambda entry: None if entry.score is None else f"{entry.score:.6g}"
        output.listing(list(columns), ([cell(entry) for cell in columns.values()] for entry in entries), empty="")


def _show_table(entries: Sequence[HistoryEntry], columns: options.Columns[HistoryEntry]) -> None:
    """The failed rules, or else the reason, stand under each row, since a column for them would not fit."""
    from ..quality.history_entry import shown_score

    cells = dict(columns)
    cells["Score"] = shown_score
    failed_rules = cells.pop("Failed rules")
    rows = [
        [Styled(cell(entry), "dim strike") if entry.superseded else cell(entry) for cell in cells.values()]
        for entry in entries
    ]
    notes = [None if entry.superseded else failed_rules(entry) or _short_reason(entry) for entry in entries]
    output.table_with_notes(list(cells), rows, notes)
    if rows:
        output.line()


def _short_reason(entry: HistoryEntry) -> str | None:
    """The status says enough of an execution that read nothing or is still running."""
    return entry.check.reason if entry.finished and not entry.check.read_nothing else None


def _show_trend(history: QualityHistory) -> None:
    from ..quality.trend import headline, trend_line

    output.heading(history.name, "  ", headline(history))
    if history:
        marks = trend_line(history, min(output.console().width, _MAX_TREND_WIDTH))
        styles = {True: "green", False: "red", None: "dim"}
        output.line(*(Styled(mark.character, styles[mark.passed]) for mark in marks))
