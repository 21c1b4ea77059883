"""A run's events: those that tracking saw on this machine, and those that the server lists."""

from __future__ import annotations

import logging
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Self

import attrs

from adoc_api.errors import AdocError

from .._core.concurrency import map_concurrently
from ..quality import formats
from ..quality.checks import Check, RuleOutcome

if TYPE_CHECKING:
    from ..pipelines.span import Span

log = logging.getLogger("adoc")

# The short names are those in the vendor's guides.
_CLOSING_FAILURES = ("SPAN.FAILED", "SPAN.ABORTED", "FAILED", "ABORTED")
_STARTS_AND_ENDS = ("SPAN.START", "SPAN.END", "START", "END")


@attrs.frozen
class Event:
    """Something that happened in a span.

    Attributes:
        span: The uid of its span, or None for the run itself.
        uid: The event's name.
        at: When it happened.
        context: Its values.
        log: The text of a log line.
        level: SUCCESS, WARNING, ERROR or SKIPPED, if it is known.
    """

    span: str | None
    uid: str
    at: datetime
    context: dict[str, Any]
    log: str | None
    level: str | None = None

    @classmethod
    def read(cls, seen: Mapping[str, Any], span_uids: Container[str]) -> Self:
        """Take what `on_event` was given. Where processes gave their spans one uid, the server's have suffixes."""
        suffixed = f"{seen['span']}-{seen.get('span_suffix')}"
        span = suffixed if suffixed in span_uids else seen["span"]
        return cls(span, seen["uid"], datetime.fromtimestamp(seen["at"], UTC), seen["context"] or {}, seen["log"])

    @property
    def ends_span_in_failure(self) -> bool:
        """Whether this is the event that closed a span as failed or aborted."""
        return self.uid in _CLOSING_FAILURES and not self.skips_span

    @property
    def skips_span(self) -> bool:
        """Whether this is the event that closed a span whose work was skipped."""
        return self.uid in _CLOSING_FAILURES and self.level == "SKIPPED"

    @property
    def is_failure(self) -> bool:
        """Whether it reports an error, a failed gate or a failed span."""
        return self.level == "ERROR" or self.uid == "gate.failed" or self.ends_span_in_failure

    @property
    def checks(self) -> list[Check]:
        """The report that a gate recorded in this event. A part that cannot be read as one is left out."""
        recorded = self.context.get("checks") if self.uid in ("gate.passed", "gate.failed") else None
        checks = []
        for fields in recorded if isinstance(recorded, list) else ():
            with suppress(AttributeError, KeyError, TypeError, ValueError):
                checks.append(_read_check(fields))
        return checks


def _read_check(fields: Mapping[str, Any]) -> Check:
    """Fields that a later version recorded are ignored. Formatting the check raises if a value has the wrong type."""
    rules = [RuleOutcome(**_known(RuleOutcome, rule)) for rule in fields["rules"] if isinstance(rule, Mapping)]
    check = Check(**{**_known(Check, fields), "rules": rules})
    formats.html([check])
    return check


def _known(record: type, fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: fields[name] for name in attrs.fields_dict(record) if name in fields}


def listed_events(spans: Sequence[Span], default_time: datetime) -> list[Event] | None:
    """What the server lists for these spans, besides their starts and ends. None if it does not list events.

    Args:
        spans: The spans to ask about.
        default_time: The time of an event that has none, if its span has none either.
    """

    def events_of(span: Span) -> list[Event]:
        return [
            Event(
                span.uid,
                event.event_uid or "",
                event.created_at or span.started_at or default_time,
                event.context_data if isinstance(event.context_data, dict) else {},
                event.log_data,
                event.type,
            )
            for event in span.get_events()
            if event.event_uid not in _STARTS_AND_ENDS
        ]

    spans = [span for span in spans if _may_have_own_events(span)]
    try:
        # The first goes alone, so that a server without this call is asked only once.
        found = [*map(events_of, spans[:1]), *map_concurrently(events_of, spans[1:])]
    except AdocError as error:
        log.log(logging.WARNING if error.transient else logging.INFO, "The run's events could not be read: %s", error)
        return None
    return [event for events in found for event in events]


def _may_have_own_events(span: Span) -> bool:
    """A span that finished and counts two successful events has only its start and its end."""
    return span.status != "FINISHED" or span.success_events != 2 or bool(span.warning_events or span.error_events)
