"""A quality history, as the command line shows it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from . import options, output
from .output import Styled

if TYPE_CHECKING:
    from ..quality.history import QualityHistory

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
    shown = {"Time": "time", "Slice": "slice", "Status": "status", output.Right("Score"): "score", "Rows": "rows"}
    shown |= {"Failed rows": "failed_rows", "Failed rules": "failed_rules", "Id": "execution_id"}
    if len({entry.check.name for entry in history}) > 1:
        shown["Name"] = "name"
    columns = options.columns(ENTRY, shown)
    columns["Score"] = lambda entry: entry.score_text if output.on_terminal() else _plain_score(entry.score)
    entries = history.failed if failed else history
    rows = [[cell(entry) for cell in columns.values()] for entry in entries]
    if not output.on_terminal():
        output.listing(list(columns), rows, empty="")
        return
    for entry, row in zip(entries, rows, strict=True):
        if entry.superseded:
            row[:] = [Styled(cell, "dim strike") for cell in row]
    output.table(list(columns), rows)
    if rows:
        output.line()
    _show_trend(history)


def _plain_score(score: float | None) -> str:
    return "" if score is None else f"{score:.6g}"


def _show_trend(history: QualityHistory) -> None:
    from ..quality.trend import headline, trend_line

    output.heading(history.name, "  ", headline(history))
    if history:
        marks = trend_line(history, min(output.console().width, _MAX_TREND_WIDTH))
        styles = {True: "green", False: "red", None: "dim"}
        output.line(*(Styled(mark.character, styles[mark.passed]) for mark in marks))
