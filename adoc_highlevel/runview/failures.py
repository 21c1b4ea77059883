"""Finds where a run's failures began, and which of them stopped it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from textwrap import shorten
from typing import TYPE_CHECKING

import attrs

from .._core.text import printable
from ..pipelines.status import run_outcome
from .tones import tone_of

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineRun, Span

    from .events import Event

MAX_REASON_LENGTH = 500
#: Tracking calls a gate's span "gate", and adds numbers or a random suffix to a uid that the run has already.
_GATE_UID = re.compile(r"gate([-#][0-9a-f]+)*")


@attrs.frozen(kw_only=True)
class Failure:
    """A span that failed for a reason of its own, and not only because a span under it did.

    Attributes:
        span: The span's uid.
        is_gate: Whether it is a gate's span.
        stopped_run: Whether this is the failure that ended the run.
        reason: Why it failed, or None if its events could not be read or do not say.
    """

    span: str
    is_gate: bool
    stopped_run: bool
    reason: str | None

    def __str__(self) -> str:
        if self.is_gate:
            what = "Stopped by the gate" if self.stopped_run else "A gate failed"
            return printable(
                f"{what}: {self.reason}" if self.reason else f"{what}. The server does not list its report"
            )
        what = f"Stopped in {self.span}" if self.stopped_run else f"{self.span} failed"
        return printable(f"{what}: {self.reason}" if self.reason else what)


def find_failures(run: PipelineRun, spans: Sequence[Span], events: Sequence[Event]) -> list[Failure]:
    """The run's failures, with the one that stopped it first."""
    skipped = {event.span for event in events if event.skips_span}
    failed = {span.id: span for span in spans if _is_bad(span.status) and span.uid not in skipped}
    root_uid = next((span.uid for span in spans if span.parent_span_id is None), None)
    events_of = defaultdict(list)
    for event in events:
        events_of[event.span or root_uid].append(event)
    failed_children = defaultdict(list)
    for span in failed.values():
        failed_children[span.parent_span_id].append(span)

    def began_here(span: Span) -> bool:
        """An exception that is none of its children's shows that theirs were caught."""
        closing = _closing_context(events_of[span.uid])
        errors = [_closing_context(events_of[child.uid]).get("error") for child in failed_children[span.id]]
        return not errors or ("traceback" in closing and all(errors) and closing.get("error") not in errors)

    def stopping_order(span: Span) -> tuple[bool, bool, float]:
        """A failure that its parent survived stopped nothing, and an aborted span is usually a casualty."""
        spread = span.parent_span_id is None or span.parent_span_id in failed
        return spread, span.status != "ABORTED", span.finished_at.timestamp() if span.finished_at else 0

    # The sort is stable, so a parent stays ahead of a child that ended in the same millisecond.
    origins = sorted(
        filter(began_here, sorted(failed.values(), key=lambda span: span.id)), key=stopping_order, reverse=True
    )
    stopped = _is_bad(run_outcome(run))
    return [
        Failure(
            span=span.uid,
            is_gate=bool(_GATE_UID.fullmatch(span.uid))
            or any(event.uid == "gate.failed" for event in events_of[span.uid]),
            stopped_run=stopped and place == 0,
            reason=_reason(events_of[span.uid]),
        )
        for place, span in enumerate(origins)
    ]


def _is_bad(status: str | None) -> bool:
    return tone_of(status) in ("bad", "warn")


def _closing_context(events: Sequence[Event]) -> dict[str, object]:
    return next((event.context for event in reversed(events) if event.ends_span_in_failure), {})


def _reason(events: Sequence[Event]) -> str | None:
    if blocked := [check for event in events for check in event.checks if not check.passed]:
        return "; ".join(f"{check.name}: {check.reason or check.status}" for check in blocked)
    context = _closing_context(events)
    text = (
        str(context["error"]) if context.get("error") else ", ".join(f"{key} {value}" for key, value in context.items())
    )
    return shorten(text, MAX_REASON_LENGTH) or None
