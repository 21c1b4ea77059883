"""A quality history as HTML: a chart and a table that load nothing and run no script."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from math import floor, log10

from .._core.flat_rows import cell_text, html_table, joined
from .history_entry import HistoryEntry, shown_score
from .trend import headline, label, lowest_score

# The chart's own units. It is scaled to the width of the page.
_WIDTH, _HEIGHT = 1000, 300
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 990, 14, 220
_STRIP_TOP, _STRIP_HEIGHT = 240, 18
_SCORE_STEPS = 4
_NOTEBOOK_ROWS = 31
_MAX_LABELS = 5
_MAX_LABEL_LENGTH = 26
#: Above this many entries only the failures get a dot, since more would hide the line.
_MAX_DOTS = 120
_GREY, _GREEN, _RED, _AMBER, _BLUE = "#7d8794", "#2e9e6b", "#e0413f", "#cf8f12", "#4a83e0"
_HEADER = ("Slice", "Started", "Status", "Score", "Rows", "Failed rows", "Why", "Execution")


def page(name: str, entries: Sequence[HistoryEntry]) -> str:
    """A whole page: the headline, the chart, the failed executions and then all of them."""
    title = escape(cell_text(name))
    failed = [entry for entry in entries if entry.passed is False]
    sections = [chart(entries)] if entries else []
    if 0 < len(failed) < len(entries):
        sections.append(f"<h2>Failed</h2>{_table(failed)}")
    if entries:
        sections.append(f"<h2>All executions</h2>{_table(entries)}")
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
        f"<title>{title}: quality history</title>"
        f"<style>{files(__package__).joinpath('history.css').read_text('utf-8')}</style>"
        f"<h1>{title}</h1><p>{escape(headline(entries))}</p>"
        + "".join(f"<section>{section}</section>" for section in sections)
        + "</html>\n"
    )


def for_notebook(name: str, entries: Sequence[HistoryEntry]) -> str:
    """The headline, the chart and the last entries, with no style sheet that could change the notebook's own."""
    last = entries[-_NOTEBOOK_ROWS:]
    table = html_table(_HEADER, map(_cells, last), [entry.passed is False for entry in last]) if last else ""
    note = f"<p>The last {len(last)} rows. <code>to_pandas()</code> gives all.</p>" if len(entries) > len(last) else ""
    title = f"<p><strong>{escape(cell_text(name))}</strong> {escape(headline(entries))}</p>"
    return title + chart(entries) + table + note


def chart(entries: Sequence[HistoryEntry]) -> str:
    """The scores as an SVG line, above a strip with each execution's verdict. It needs no style sheet."""
    if not entries:
        return ""
    slot = (_RIGHT - _LEFT) / len(entries)
    step = _score_step(lowest_score(entries))

    def x_of(index: int) -> float:
        return round(_LEFT + (index + 0.5) * slot, 2)

    def y_of(score: float) -> float:
        return round(_TOP + (100 - score) / (step * _SCORE_STEPS) * (_BOTTOM - _TOP), 2)

    parts = []
    for score in (100 - step * number for number in range(_SCORE_STEPS + 1)):
        parts.append(f'<path d="M{_LEFT} {y_of(score)}H{_RIGHT}" stroke="{_GREY}" opacity="0.25"/>')
        parts.append(_text(_LEFT - 10, y_of(score) + 4, "end", f"{score:.7g}"))
    parts.append(_text(_LEFT - 10, _STRIP_TOP + 13, "end", "Verdict"))
    parts += (_text(x_of(index), _STRIP_TOP + 40, anchor, text) for index, anchor, text in _axis_labels(entries))

    scores = {index: entry.score for index, entry in enumerate(entries) if entry.score is not None}
    line = " ".join(f"{x_of(index)},{y_of(score)}" for index, score in scores.items() if not entries[index].superseded)
    parts.append(f'<polyline points="{line}" fill="none" stroke="{_BLUE}" stroke-width="1.5" stroke-linejoin="round"/>')
    # Failures are drawn last and at least 2 units wide, so that a single one shows among thousands.
    for index, entry in sorted(enumerate(entries), key=lambda pair: pair[1].passed is False):
        has_failed, is_crowded = entry.passed is False, len(entries) > _MAX_DOTS
        width = max(slot, 2 * has_failed) if is_crowded else min(slot * 0.85, 40)
        height = _STRIP_HEIGHT if has_failed else _STRIP_HEIGHT / 3  # The height tells them apart without colour.
        shapes = (
            f'<rect x="{x_of(index) - width / 2:.2f}" y="{_STRIP_TOP + (_STRIP_HEIGHT - height) / 2:g}" '
            f'width="{width:.2f}" height="{height:g}"/>'
        )
        if index in scores and (has_failed or not is_crowded):
            shapes += f'<circle cx="{x_of(index)}" cy="{y_of(scores[index])}" r="{2 if is_crowded else 4}"/>'
        tooltip = escape(
            "\n".join(f"{name}: {cell}" for name, cell in zip(_HEADER, _cells(entry), strict=True) if cell)
        )
        opacity = 0.35 if entry.superseded else 1
        parts.append(f'<g fill="{_colour(entry)}" opacity="{opacity}"><title>{tooltip}</title>{shapes}</g>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" width="100%" role="img" '
        f'aria-label="{escape(headline(entries))}" font-size="12" font-family="system-ui, sans-serif">'
        f"{''.join(parts)}</svg>"
    )


def _score_step(lowest: float | None) -> float:
    """A round distance between the grid's lines, such that the last line is at or below the lowest score."""
    if lowest is None or not 0 < lowest < 100:
        return 100 / _SCORE_STEPS
    needed = (100 - lowest) / _SCORE_STEPS
    power = 10.0 ** floor(log10(needed))
    return next(step for factor in (1, 2, 2.5, 5, 10) if (step := factor * power) >= needed)


def _axis_labels(entries: Sequence[HistoryEntry]) -> Iterator[tuple[int, str, str]]:
    """A few entries' positions, each with the alignment and the text of its label."""
    last, count = len(entries) - 1, min(_MAX_LABELS, len(entries))
    for number in range(count):
        index = round(number * last / max(count - 1, 1))
        text = label(entries[index])
        anchor = (
            "middle" if len(entries) <= _MAX_LABELS else "start" if not index else "end" if index == last else "middle"
        )
        yield index, anchor, text if len(text) <= _MAX_LABEL_LENGTH else text[: _MAX_LABEL_LENGTH - 1] + "…"


def _text(x: float, y: float, anchor: str, text: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{_GREY}">{escape(text)}</text>'


def _colour(entry: HistoryEntry) -> str:
    if entry.passed is None:
        return _GREY
    return _RED if not entry.passed else _AMBER if entry.failed_rules or entry.status == "WARNING" else _GREEN


def _cells(entry: HistoryEntry) -> list[str]:
    """An entry's row of the table, under `_HEADER`."""
    check = entry.check
    why = joined(entry.failed_rules) or check.reason or ""
    if check.failed_rows_location:
        why += f". Failed rows: {check.failed_rows_location}"
    counts = [None if count is None else f"{count:,}" for count in (check.rows, check.failed_rows)]
    status = entry.status + (" (superseded)" if entry.superseded else "")
    return list(map(cell_text, (entry.slice, entry.time, status, shown_score(entry), *counts, why, check.execution_id)))


def _table(entries: Sequence[HistoryEntry]) -> str:
    def cells(tag: str, texts: Sequence[str]) -> str:
        return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)

    rows = (f'<tr style="--tone:{_colour(entry)}">{cells("td", _cells(entry))}</tr>' for entry in entries)
    return f"<table><tr>{cells('th', _HEADER)}</tr>{''.join(rows)}</table>"
