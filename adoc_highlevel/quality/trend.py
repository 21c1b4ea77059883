"""A quality history in a line or two of text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .._core.flat_rows import cell_text
from .history_entry import HistoryEntry, shown_score

_BARS = "▁▂▃▄▅▆▇"
_PERFECT = "█"
_NO_SCORE = "·"


class Mark(NamedTuple):
    """One character of a trend line.

    Attributes:
        character: A bar as high as the score, or a dot where there is no score.
        passed: False if an execution that it stands for failed, and None if all are still running.
    """

    character: str
    passed: bool | None


def trend_line(entries: Sequence[HistoryEntry], width: int = 60) -> list[Mark]:
    """The scores as bars, from the lowest score up to 100. Only 100 gets the full bar.

    If there are more entries than `width`, each bar shows the worst of several, so that no failure is hidden.
    """
    lowest = lowest_score(entries) or 0
    count = min(width, len(entries))
    marks = []
    for at in range(count):
        group = entries[at * len(entries) // count : (at + 1) * len(entries) // count]
        verdicts = [entry.passed for entry in group if entry.finished]
        marks.append(Mark(_bar(lowest_score(group), lowest), all(verdicts) if verdicts else None))
    return marks


def _bar(score: float | None, lowest: float) -> str:
    if score is None:
        return _NO_SCORE
    return _PERFECT if score >= 100 else _BARS[int((score - lowest) / (100 - lowest) * len(_BARS))]


def lowest_score(entries: Sequence[HistoryEntry]) -> float | None:
    """The lowest score, or None if no entry has one."""
    return min((score for entry in entries if (score := entry.score) is not None), default=None)


def headline(entries: Sequence[HistoryEntry]) -> str:
    """How many executions failed, and which way the score went."""
    if not entries:
        return "No executions."
    failed = [entry for entry in entries if entry.passed is False]
    text = f"{len(failed):,} of {len(entries):,} execution{'s' if len(entries) > 1 else ''} failed"
    if superseded := sum(entry.superseded for entry in failed):
        text += f" ({superseded:,} of them on a slice that was checked again later)"
    if running := sum(not entry.finished for entry in entries):
        text += f", and {running:,} still running"
    scored = [entry for entry in entries if entry.score is not None and not entry.superseded]
    if not scored:
        return f"{text}."
    first, last, worst = scored[0], scored[-1], min(scored, key=lambda entry: entry.score or 0)
    if all(entry.score == first.score for entry in scored):
        return f"{text}. The score was {shown_score(first)}."
    lowest = "" if worst.score in (first.score, last.score) else f", and its lowest was {shown_score(worst)}"
    if first.score == last.score:
        return f"{text}. The score started and ended at {shown_score(last)}{lowest}."
    return f"{text}. The score went from {shown_score(first)} to {shown_score(last)}{lowest}."


def label(entry: HistoryEntry) -> str:
    """What places an entry on the time line: its slice if that is a range of time, and else its own time."""
    return cell_text(entry.slice if entry.slice_start else entry.time)
