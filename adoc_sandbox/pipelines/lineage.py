"""OpenLineage events. They are kept as they came, since no source shows how the server turns them into pipelines."""

import logging
from collections import deque

from adoc_sandbox.service import Json, Request, Service, State

MAX_EVENTS = 10_000

#: Gets one line for each event, at the level INFO. `adoc sandbox` prints them.
logger = logging.getLogger("adoc_sandbox.lineage")


class Handlers(Service):
    """The operation that takes OpenLineage events.

    Attributes:
        events: The latest events, oldest first.
    """

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.events: deque[Json] = deque(maxlen=MAX_EVENTS)

    def send_lineage_event(self, request: Request) -> None:
        """Keep an event, and log it."""
        event = request.body
        self.events.append(event)
        logger.info(
            "OpenLineage %s of %r, run %s, reads %r, writes %r",
            event.get("eventType", "event"),
            _full_name(event["job"]),
            event["run"]["runId"],
            [_full_name(dataset) for dataset in event.get("inputs", ())],
            [_full_name(dataset) for dataset in event.get("outputs", ())],
        )


def _full_name(named: Json) -> str:
    return f"{named['namespace']}/{named['name']}"
