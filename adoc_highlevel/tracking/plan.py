"""The order in which one journal's records may be delivered."""

from __future__ import annotations

import time
from collections import deque

from .journal import Journal, Record, end_record

SETTLE = 0.25  # Seconds for a request whose reply was lost to take effect, before we look for its result.
WINDOW = 2_000_000  # Bytes of undelivered records held in memory. The rest waits in the file.
OVERHEAD = 600
REFUSALS = (400, 409, 410, 413, 414, 422)  # The server will never take this request.


class NotYet(Exception):
    """Another process has still to deliver what this record refers to."""


class Step:
    """A record, with what it waits for and what waits for it."""

    __slots__ = ("asked", "block", "done", "failed_at", "failures", "followers", "misses", "needs", "record", "size")

    def __init__(self) -> None:
        self.record: Record = {}
        self.block: Record = {}  # the block that it belongs to, or ends
        self.needs = 1  # its own record, at first
        self.followers: list[Step] = []
        self.done = False
        self.failures = self.misses = self.size = 0
        self.failed_at = 0.0
        self.asked = False  # whether its delivery made a request

    def follow(self, earlier: Step | None) -> None:
        if earlier and not earlier.done:
            earlier.followers.append(self)
            self.needs += 1


class Plan:
    """A block starts before everything in it and ends after it, and jobs go one at a time."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.root: Record = {}
        self.in_flight = self.failures = 0
        self.not_before = 0.0
        self.finished = False
        self.passing = False  # It has no block of its own, so it is ended as soon as it is delivered.
        self.awaited = False  # The job has had its wait for this plan.
        self.records: dict[int, Record] = {}  # those that a later sender would need, in their order
        self._blocks: dict[int, tuple[Step, Step]] = {}  # the start and the end of each
        self._last_job: Step | None = None
        self._urgent: deque[Step] = deque()  # Other records wait for these.
        self._ready: deque[Step] = deque()
        self._deferred: list[tuple[float, Step]] = []
        self._delivered: list[int] = []
        self._settled = self._size = 0

    @property
    def pending(self) -> int:
        return self.journal.appended - self._settled

    @property
    def busy(self) -> bool:
        """It has work that is neither stuck nor waiting for another process."""
        return self.failures < 5 and bool(
            self._urgent or self._ready or self.in_flight or any(step.failures for _, step in self._deferred)
        )

    def refresh(self) -> None:
        """Write down what was delivered, and read what was recorded."""
        if self._delivered:
            self.journal.acknowledge(self._delivered)
            self._delivered = []
        if self._deferred:
            now = time.monotonic()
            self._ready.extend(step for due, step in self._deferred if due <= now)
            self._deferred = [(due, step) for due, step in self._deferred if due > now]
        while self._size < WINDOW and (self.journal.unread or self.journal.adopted) and (found := self.journal.take()):
            self._add(*found)
        self.journal.compact(self.records.values(), self._size + OVERHEAD * len(self._blocks))

    def next_step(self) -> Step | None:
        queue = self._urgent or self._ready
        return queue.popleft() if queue and time.monotonic() >= self.not_before else None

    def defer(self, step: Step, seconds: float) -> None:
        """Put a step at the back of the queue, after a while."""
        self._deferred.append((time.monotonic() + seconds, step))

    def complete(self, step: Step) -> None:
        key = step.record["key"]
        if not step.record.get("done"):
            step.record["done"] = True
            self._delivered.append(key)
            self._settled += 1
        step.done = True
        self._size -= step.size
        if key not in self._blocks:
            del self.records[key]
        if key < 0:
            del self._blocks[~key], self.records[~key]
            self.finished = key == ~0
        for follower in step.followers:
            self._satisfy(follower)
        step.followers.clear()

    def _add(self, record: Record, size: int) -> None:
        key = record["key"]
        if key < 0:
            self._add_end(record)
            return
        step = Step()
        step.size = size + OVERHEAD
        if key == 0:
            self.root = record
        else:
            start, end = self._open_block(record["parent"]) or self._blocks[0]
            step.block = start.record
            step.follow(start)
            end.follow(step)
        if record["kind"] == "job" or "job" in record:
            step.follow(self._last_job)
        if record["kind"] == "job":
            self._last_job = step
        elif record["kind"] != "event":
            self._blocks[key] = step, (own_end := Step())
            own_end.follow(step)
            if key:
                end.follow(own_end)
        self._fill(step, record)

    def _add_end(self, record: Record) -> None:
        if record["key"] == ~0:
            outcome, context = "aborted", record["context"] or {"error": "The run ended before this block"}
            for key in [key for key in self._blocks if key and self._open_block(key)]:
                end = end_record(key, "failed" if record.get("died") else outcome, context, record["at"])
                self._settled -= not self.journal.annotate(end).get("done")  # One more than the journal holds.
                self._add_end(end)
        if block := self._open_block(~record["key"]):
            start, step = block
            step.block = start.record
            self._fill(step, record)
        else:
            self._settled += not record.get("done")

    def _open_block(self, key: int) -> tuple[Step, Step] | None:
        block = self._blocks.get(key)
        return block if block and not block[1].record else None

    def _fill(self, step: Step, record: Record) -> None:
        step.record = self.records[record["key"]] = record
        self._size += step.size
        self._satisfy(step)

    def _satisfy(self, step: Step) -> None:
        step.needs -= 1
        if step.needs:
            return
        if step.record.get("done"):
            self.complete(step)
        elif step.record["kind"] == "event":
            self._ready.append(step)
        else:
            self._urgent.append(step)
