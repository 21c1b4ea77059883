"""The events that tracking saw. The server counts a run's events, but has no call that lists them."""

from __future__ import annotations

from collections.abc import Container, Mapping
from datetime import UTC, datetime
from typing import Any, Self

import attrs

from ..quality.report import Check, RuleOutcome


@attrs.frozen
class Event:
    """`span` is the uid of the event's span, or None for the run itself."""

    span: str | None
    uid: str
    at: datetime
    context: dict[str, Any]
    log: str | None

    @classmethod
    def read(cls, seen: Mapping[str, Any], span_uids: Container[str]) -> Self:
        """Take what `on_event` was given. Where processes gave their spans one uid, the server's have suffixes."""
        suffixed = f"{seen['span']}-{seen.get('span_suffix')}"
        span = suffixed if suffixed in span_uids else seen["span"]
        return cls(span, seen["uid"], datetime.fromtimestamp(seen["at"], UTC), seen["context"] or {}, seen["log"])

    @property
    def is_failure(self) -> bool:
        return self.uid in ("gate.failed", "SPAN.FAILED", "SPAN.ABORTED")

    @property
    def checks(self) -> list[Check]:
        """The report that a gate recorded in this event."""
        if self.uid not in ("gate.passed", "gate.failed"):
            return []
        try:
            return [
                Check(**{**check, "rules": [RuleOutcome(**rule) for rule in check["rules"]]})
                for check in self.context["checks"]
            ]
        except (KeyError, TypeError):  # A user's own event of the same name.
            return []
