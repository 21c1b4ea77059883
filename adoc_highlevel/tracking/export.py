"""The state of delivery: for one client, for one journal, and for one try of one step."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from adoc_api import Client

from .failures import Health
from .journal import Journal
from .plan import Plan, Step
from .records import Json


class SavedPipeline(NamedTuple):
    """A pipeline that was recently found or saved with these settings."""

    id: int
    settings: Json | None
    expires_at: float


@dataclass(eq=False)
class Channel:
    """One way to the server: a client's keys and settings. An outage of one channel leaves the others alone.

    Attributes:
        api: A client that makes one try of each request.
        prepared: All that its requests need has been imported.
        probing: A probe is in flight.
        sent_at: When its last request was sent.
        pipelines: By uid.
    """

    api: Client
    health: Health = field(default_factory=Health)
    prepared: bool = False
    probing: bool = False
    in_flight: int = 0
    sent_at: float = -math.inf
    pipelines: dict[str, SavedPipeline] = field(default_factory=dict)


@dataclass(eq=False)
class Export:
    """The delivery of one journal.

    Attributes:
        channel: That of the client which recorded it. None if it was taken over from the disk.
        own: This process recorded it.
        detached: It holds events from outside any block of this process, so the exporter ends it.
        plan: None until it is loaded.
        will_be_awaited: The job is going to wait for it, or is waiting, on leaving its outermost block.
        waiters: How many of the job's threads are waiting for it.
        needed_by: The export that last waited for this one.
        progress_at: When it, or an export that it needs, last got further.
        not_before: No request goes before this time.
        end_delivered: Its outermost block's end is on the server, though records that keep failing may be left.
        over: This process has nothing more to do for it.
    """

    journal: Journal
    channel: Channel | None = None
    own: bool = False
    detached: bool = False
    plan: Plan | None = None
    will_be_awaited: bool = False
    waiters: int = 0
    needed_by: Export | None = None
    in_flight: int = 0
    progress_at: float = -math.inf
    not_before: float = -math.inf
    end_delivered: bool = False
    over: bool = False

    @property
    def pending(self) -> int:
        """How many of its records are undelivered."""
        if self.over:
            return 0
        count = self.journal.appended - (self.plan.settled if self.plan else 0)
        return max(count, 0 if self.journal.ended_at is None else 1)

    @property
    def is_foreground(self) -> bool:
        """Whether a job is recording it, or is waiting for it or for an export that needs it."""
        if self.waiters or self.will_be_awaited or self.journal.ended_at is None:
            return True
        return any(export.waiters for export in self.dependents())

    def dependents(self) -> list[Export]:
        """Return the export that needs this one, the one that needs that, and so on."""
        found: list[Export] = []
        export = self.needed_by
        while export and not export.over and export not in found:
            found.append(export)
            export = export.needed_by
        return found

    def note_progress(self, now: float) -> None:
        """Note that a request of this export got through."""
        for export in (self, *self.dependents()):
            export.progress_at = now


@dataclass(eq=False)
class Attempt:
    """One try of one step. The sender fills in what happened.

    Attributes:
        answered: A request got through.
        wrote: A request changed something on the server.
        refusal: Why the step went without its context or settings, if it did.
    """

    export: Export
    step: Step
    channel: Channel
    began_at: float
    answered: bool = False
    wrote: bool = False
    refusal: Exception | None = None
