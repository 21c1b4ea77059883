"""Spans in the order of their tree, each placed on the run's time axis."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple, Self

from .._core.times import seconds_between

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineRun, Span

_NEVER = datetime.max.replace(tzinfo=UTC)


class Axis(NamedTuple):
    """From the first time that a run knows of to the last, so that an abandoned run is not squeezed to a dot."""

    start: datetime
    seconds: float

    @classmethod
    def of(cls, run: PipelineRun, spans: Sequence[Span]) -> Self:
        """The axis that covers a run and its spans."""
        timed: list[PipelineRun | Span] = [run, *spans]
        times = [time for one in timed for time in (one.started_at, one.finished_at) if time] or [_NEVER]
        return cls(min(times), max((max(times) - min(times)).total_seconds(), 0.001))

    def place(self, time: datetime) -> float:
        """Where a time lies on the axis, from 0 to 1."""
        return min(max((time - self.start).total_seconds() / self.seconds, 0), 1)


class SpanRow(NamedTuple):
    """`bar` is where the span starts and ends, from 0 to 1. An open span reaches 1, and an unstarted one has none."""

    span: Span
    depth: int
    is_last_child: bool
    bar: tuple[float, float] | None
    was_skipped: bool = False

    @property
    def status(self) -> str | None:
        """The span's status. The server calls a skipped span ABORTED, and only its last event tells them apart."""
        return "SKIPPED" if self.was_skipped else self.span.status

    @property
    def seconds(self) -> float | None:
        """How long the span took, or None while it is open."""
        return seconds_between(self.span.started_at, self.span.finished_at)

    @property
    def event_count(self) -> int:
        """The server's count of the span's events, which includes its start and its end."""
        return sum(filter(None, (self.span.success_events, self.span.warning_events, self.span.error_events)))


def rows_of(spans: Sequence[Span], axis: Axis, skipped_uids: Container[str | None] = ()) -> Iterator[SpanRow]:
    """Parents before children, and siblings by time. A span that no root leads to is shown as a root."""
    ordered = sorted(spans, key=lambda span: (span.started_at or _NEVER, span.finished_at or _NEVER, span.id))
    ids, shown = {span.id for span in spans}, set()
    children = defaultdict(list)
    for span in ordered:
        children[span.parent_span_id].append(span)
    for root in sorted(ordered, key=lambda span: span.parent_span_id in ids):
        stack = [(root, 0, True)]
        while stack:
            span, depth, is_last = stack.pop()
            if span.id not in shown:
                shown.add(span.id)
                yield SpanRow(span, depth, is_last, _bar(span, axis), span.uid in skipped_uids)
                stack += [(child, depth + 1, at == 0) for at, child in enumerate(reversed(children[span.id]))]


def _bar(span: Span, axis: Axis) -> tuple[float, float] | None:
    if not (began := span.started_at or span.finished_at):
        return None
    start = axis.place(began)
    return start, max(start, axis.place(span.finished_at or _NEVER))


def duration(seconds: float | None) -> str:
    """A length of time, to the precision that a person wants."""
    if seconds is None:
        return ""
    if seconds < 0.9995:
        return f"{round(seconds * 1000)} ms"
    if seconds < 59.95:
        return f"{seconds:.3g} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"
