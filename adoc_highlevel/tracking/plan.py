"""The order in which one journal's records may be delivered. It makes no request and reads no clock.

A record waits only for older records, or for those inside its block, so waits cannot deadlock.
"""

from __future__ import annotations

import heapq
import itertools
from collections import deque
from collections.abc import Iterator

from .failures import Attempts
from .records import ROOT, Action, Done, End, Entry, Event, Job, Join, Json, Record, Root, RunStart, SpanStart

#: What a step takes in memory, beside its record's text.
STEP_OVERHEAD = 700
#: `Delivery` counts a run's start and its end once each, though they take two steps.
_UNCOUNTED = {(Action.START_RUN, ROOT), (Action.END_SPAN, ROOT)}


class Step:
    """One action for one record, with what it waits for and what waits for it.

    Attributes:
        record: None for the end of a block that is still open.
        parent: The start of the block that it is in, makes or ends. For the root span and for jobs, the run's start.
        ahead: For the start of a block, the step that may make its span early, until that is done.
        end: For the start of a block, its end.
        job: For the start of a job's span, the step that saves the job, if the plan still has it.
        result: What delivery has found out so far. It becomes the step's note in the journal.
        created: This process made its run or span, so nothing inside that can have been sent before.
        attempts: Its failures, or None if it has had none.
        overdue: It fails while the server works, so its followers may go ahead of it.
    """

    __slots__ = (
        *("action", "ahead", "attempts", "created", "done", "end", "followers", "job", "key", "overdue"),
        *("overdue_blockers", "blockers", "parent", "queued", "record", "result", "size"),
    )

    def __init__(self, action: Action, key: int, parent: Step | None) -> None:
        self.action, self.key, self.parent = action, key, parent
        self.record: Record | None = None
        self.ahead: Step | None = None
        self.end: Step | None = None
        self.job: Step | None = None
        self.result = Done(action, key)
        self.attempts: Attempts | None = None
        self.followers: list[Step] = []
        self.blockers = self.overdue_blockers = self.size = 0
        self.done = self.queued = self.overdue = self.created = False

    def wait_for(self, other: Step | None) -> None:
        """Hold this step back until another is done."""
        if other and not other.done:
            other.followers.append(self)
            self.blockers += 1
            self.overdue_blockers += other.overdue

    @property
    def is_counted(self) -> bool:
        """Whether it stands for a record in `Delivery`."""
        return (self.action, self.key) not in _UNCOUNTED

    @property
    def owner(self) -> Step:
        """The step that gets its result and its failures. Making a span ahead is a first try of that span's start."""
        return self.parent if self.parent and self.action is Action.MAKE_AHEAD else self

    @property
    def span_id(self) -> int | None:
        """For the start of a block, the span that gets its contents. That is its parent's if it was refused."""
        step: Step | None = self
        while step and step.result.span_id is None:
            step = step.parent
        return step.result.span_id if step else None


class Plan:
    """The undelivered records of one journal, as steps.

    Args:
        done: The notes of earlier exporters. Their steps are passed over.

    Attributes:
        run: The step that starts or finds the run.
        settled: How many of the journal's records have been delivered or set aside.
        size: About how many bytes the undelivered records take.
    """

    def __init__(self, done: dict[tuple[Action, int], Done]) -> None:
        self.run = Step(Action.START_RUN, ROOT, None)
        self.settled = len(done.keys() - _UNCOUNTED)
        self.size = self._open_size = 0
        self._notes = done
        self._run_end = Step(Action.END_RUN, ROOT, self.run)
        self._blocks: dict[int, Step] = {}  # the start of each block whose end is undelivered, and of the outermost
        self._live: dict[Step, None] = {}  # the steps that a later exporter would need, in the journal's order
        self._undone = 0
        self._last_job_naming: dict[tuple[str, ...], Step] = {}
        self._jobs: dict[str, Step] = {}
        self._urgent: deque[Step] = deque()  # Events come second, since only their block's end waits for them.
        self._events: deque[Step] = deque()
        self._delayed: list[tuple[float, int, Step]] = []
        self._tiebreak = itertools.count()

    @property
    def root(self) -> Root:
        """The journal's first record."""
        assert isinstance(self.run.record, RunStart | Join)
        return self.run.record

    @property
    def finished(self) -> bool:
        """Whether the outermost block has ended and nothing is left to do."""
        return self._run_end.done and not self._undone

    def span_id_of(self, key: int) -> int | None:
        """Return the span that gets a block's contents, once it has started. Any thread may ask."""
        start = self._blocks.get(key)
        return start.span_id if start and start.done else None

    def add(self, record: Record, size: int) -> None:
        """Add the journal's next record."""
        if isinstance(record, Event):
            self._fill(self._step_inside(record.parent, Action.SEND_EVENT, record.key), record, size)
        elif isinstance(record, SpanStart):
            self._add_span(record, size)
        elif isinstance(record, End):
            self._add_end(record, size)
        elif isinstance(record, Job):
            self._add_job(record, size)
        else:
            self._add_root(record, size)

    def has_step(self, now: float) -> bool:
        """Whether `next_step` may return one."""
        return bool(self._urgent or self._events or (self._delayed and self._delayed[0][0] <= now))

    def next_step(self, now: float) -> Step | None:
        """Return a step that may be tried now. It must come back through `complete`, `retry` or `delay`."""
        while self._delayed and self._delayed[0][0] <= now:
            self._events.append(heapq.heappop(self._delayed)[2])
        while queue := self._urgent or self._events:
            step = queue.popleft()
            if step.action is not Action.MAKE_AHEAD or _saves_time(step):
                return step
            self.complete(step)
        return None

    def delay(self, step: Step, until: float) -> None:
        """Offer a step again later."""
        heapq.heappush(self._delayed, (until, next(self._tiebreak), step))

    def retry(self, step: Step, at: float, *, overdue: bool) -> None:
        """Take back a step that failed.

        If it is overdue, its followers each get one try, straight away. If they fail too, they wait for it again, so
        an outage of one endpoint leaves the order as it was. A span's contents never go ahead of it, but its parent's
        end does. Nothing goes ahead of the run or its root span.
        """
        if step.blockers:
            step.queued = False
        else:
            self.delay(step, at)
        if overdue and step.action not in (Action.START_RUN, Action.START_ROOT):
            blocker = step.end or step
            self._set_overdue(blocker, True)
            for follower in blocker.followers:
                if follower.blockers == follower.overdue_blockers:
                    self._queue(follower)

    def complete(self, step: Step) -> None:
        """Take back a step that was delivered or set aside."""
        if step.action is Action.MAKE_AHEAD:
            step.done, step.owner.ahead = True, None
            self._release_followers(step)
        else:
            self.settled += step.is_counted
            self._finish(step)

    @property
    def live_size(self) -> int:
        """At least about the bytes of `live_entries`."""
        return self.size + self._open_size

    def live_entries(self) -> Iterator[Entry]:
        """Yield all that a later exporter would need of the records that have been added."""
        for step in self._live:
            if step.record and step.is_counted:
                yield step.record
            if step.done:
                yield step.result

    @property
    def can_compact(self) -> bool:
        """Whether `live_entries` is complete. It is not once a block may have ended ahead of its contents."""
        return not self._run_end.record and not any(
            step.overdue or (step.end and step.end.overdue) for step in self._live
        )

    def _add_root(self, record: Root, size: int) -> None:
        start = self._blocks[ROOT] = Step(Action.START_ROOT, ROOT, self.run)
        start.wait_for(self.run)
        self._run_end.wait_for(self._open_block(start))
        self._fill(self.run, record, size)
        self._add_make_ahead(start, record, self.run)
        self._fill(start, record, 0)

    def _add_span(self, record: SpanStart, size: int) -> None:
        parent = self._parent(record.parent)
        start = self._blocks[record.key] = Step(Action.START_SPAN, record.key, parent)
        start.wait_for(parent)
        if record.job is not None:
            start.job = self._jobs.get(record.job)
            start.wait_for(start.job)
        assert parent.end
        parent.end.wait_for(self._open_block(start))
        if not parent.done:
            self._add_make_ahead(start, record, parent.ahead, start.job)
        self._fill(start, record, size)

    def _add_make_ahead(self, start: Step, record: Record, *after: Step | None) -> None:
        """A span can be made as soon as its parent is, while the parent's start is on its way."""
        if isinstance(self.root, Join) or self.root.run.sharing != "private":  # Their uids need more care.
            return
        step = start.ahead = Step(Action.MAKE_AHEAD, start.key, start)
        step.record = record
        for other in after:
            step.wait_for(other)
        start.wait_for(step)
        if step.blockers == step.overdue_blockers:
            self._queue(step)

    def _add_job(self, record: Job, size: int) -> None:
        step = self._jobs[record.body["uid"]] = Step(Action.SAVE_JOB, record.key, self.run)
        step.wait_for(self.run)
        for node in _nodes(record.body):
            step.wait_for(self._last_job_naming.get(node))
            self._last_job_naming[node] = step
        self._run_end.wait_for(step)
        self._fill(step, record, size)

    def _add_end(self, record: End, size: int) -> None:
        start = self._blocks.get(record.key)
        if not start or not start.end or start.end.record:  # It has ended already, or the line of its start is damaged.
            self.settled += 1
            return
        self._fill(start.end, record, size)
        if record.key == ROOT:
            self._fill(self._run_end, record, 0)

    def _open_block(self, start: Step) -> Step:
        start.end = Step(Action.END_SPAN, start.key, start)
        start.end.wait_for(start)
        return start.end

    def _parent(self, key: int) -> Step:
        """A record that was written just after its block ended goes to the outermost block."""
        start = self._blocks.get(key)
        return start if start and start.end and not start.end.record else self._blocks[ROOT]

    def _step_inside(self, parent_key: int, action: Action, key: int) -> Step:
        parent = self._parent(parent_key)
        step = Step(action, key, parent)
        step.wait_for(parent)
        assert parent.end
        parent.end.wait_for(step)
        return step

    def _fill(self, step: Step, record: Record, size: int) -> None:
        step.record, step.size = record, size
        self.size += size + STEP_OVERHEAD
        self._undone += 1
        self._live[step] = None
        if self._notes and (note := self._notes.pop((step.action, step.key), None)):
            step.result = note
            self._finish(step)
        elif step.blockers == step.overdue_blockers:
            self._queue(step)

    def _queue(self, step: Step) -> None:
        if step.record and not step.queued and not step.done:
            step.queued = True
            (self._events if step.action is Action.SEND_EVENT else self._urgent).append(step)

    def _finish(self, step: Step) -> None:
        step.done = True
        self.size -= step.size + STEP_OVERHEAD
        self._undone -= 1
        self._set_overdue(step, False)
        if step.end:
            self._set_overdue(step.end, False)
            self._open_size += step.size + STEP_OVERHEAD
        elif step is self.run:
            self._open_size += step.size
        elif step.key != ROOT:
            del self._live[step]
            if step.action is Action.END_SPAN:
                start = self._blocks.pop(step.key)
                del self._live[start]
                self._open_size -= start.size + STEP_OVERHEAD
                start.end = None
        self._release_followers(step)

    def _release_followers(self, step: Step) -> None:
        followers, step.followers = step.followers, []
        for follower in followers:
            follower.blockers -= 1
            if not follower.blockers or (follower.blockers == follower.overdue_blockers and not follower.attempts):
                self._queue(follower)

    def _set_overdue(self, step: Step, overdue: bool) -> None:
        if step.overdue != overdue:
            step.overdue = overdue
            for follower in step.followers:
                follower.overdue_blockers += 1 if overdue else -1


def _saves_time(ahead: Step) -> bool:
    """Whether a span can be made now, and its start or a child would otherwise have to wait for that."""
    start = ahead.owner
    assert start.parent
    job_is_saved = not start.job or (start.job.done and not start.job.result.refused)
    is_possible = start.parent.created and job_is_saved and not start.attempts and not start.done
    return is_possible and (not start.parent.done or len(ahead.followers) > 1)


def _nodes(body: Json) -> set[tuple[str, ...]]:
    """The nodes of the lineage graph that saving a job can create: the job, and the jobs and assets that it names."""
    named = (*body["inputs"], *body["outputs"])
    return {(body["uid"],), *((end["jobUid"],) if "jobUid" in end else tuple(sorted(end.values())) for end in named)}
