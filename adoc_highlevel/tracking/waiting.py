"""How long a job waits for delivery."""

from collections.abc import Callable
from dataclasses import dataclass, field

from .export import Channel, Export
from .threads import Wakeup

#: Seconds that a job waits while nothing is getting through. After one such wait in an outage, it is a fifth of this.
STALL_TIMEOUT = 5.0


@dataclass(eq=False)
class Waiter:
    """A thread of the job that waits. The exporter's thread decides when the wait is over.

    Attributes:
        until: What it waits for. It is called in the exporter's thread.
        channel: The channel of the client that waits.
        export: The export that it waits for, or None if it waits for many.
        persist: It waits out an outage, up to its own timeout.
        reached: None while it waits, and then whether `until` came true.
    """

    until: Callable[[], bool]
    channel: Channel
    export: Export | None
    began_at: float
    persist: bool = False
    reached: bool | None = None
    wakeup: Wakeup = field(default_factory=Wakeup)

    def has_stalled(self, progress_at: float, now: float) -> bool:
        """Whether waiting any longer is pointless, given when any export last got further."""
        channel, health = self.channel, self.channel.health
        if self.persist:
            return False
        if not health.known_outage:
            progress_at = self.export.progress_at if self.export else progress_at
            return now - max(self.began_at, progress_at) > STALL_TIMEOUT
        # The server gets one short chance to show that it is back.
        asked_at = channel.sent_at if channel.in_flight else self.began_at
        return health.failed_at > self.began_at or max(now - asked_at, health.retry_after - now) > STALL_TIMEOUT / 5
