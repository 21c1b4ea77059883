"""The journals that a sender holds, and the order between them and those of other processes."""

import time
from collections import deque

from .folder import Folder, digest
from .journal import Journal, UnreadableJournal, end_record
from .plan import SETTLE, Plan, Step

MAX_BUSY = 8
MAX_HELD = 48  # Each takes three file descriptors.


class Backlog:
    """Only the sender's deciding thread calls these methods."""

    def __init__(self, folder: Folder, *, delivers: bool) -> None:
        self.folder, self._delivers = folder, delivers
        self.own: set[Plan] = set()  # this process's, from the moment they are made
        self.plans: deque[Plan] = deque()
        self.left: dict[str, int] = {}  # how many records we left in each journal that we let go
        self.moved_at = 0.0  # when a record that another process left was last delivered
        self._found: deque[str] = deque()
        self._unreadable: set[str] = set()
        self._groups: dict[str, list[str]] | None = None
        self._stale = True
        self._pending_elsewhere = 0

    @property
    def pending(self) -> int:
        """Any thread may ask."""
        return sum(plan.pending for plan in self.own.copy()) + self._pending_elsewhere

    @property
    def catching_up(self) -> bool:
        """Whether journals that other processes left are on their way, and not just waiting."""
        moving = time.monotonic() < self.moved_at + 1
        return any(plan.journal.adopted and (moving or plan.busy) for plan in self.plans)

    def scan(self) -> None:
        """Look for journals that other processes have left, once those found earlier have been tried."""
        self._stale = True

    def refresh(self) -> None:
        for plan in list(self.plans):
            self._tend(plan)
        self._stale |= self.folder.measure()
        self._take_on()
        if self._stale and not self._found:
            self._stale, names = False, self.folder.journals()
            self.left = {name: self.left[name] for name in names if name in self.left}
            self._found.extend(names if self._delivers else ())
            self._take_on()
        self._groups = None
        self._count()

    def next_step(self) -> tuple[Plan, Step] | None:
        """The plans take turns, so that none holds up the others."""
        for plan in list(self.plans) if self._delivers else ():
            while step := plan.next_step():
                if self._is_held_back(plan, step):
                    plan.defer(step, 0.01)
                else:
                    self.plans.remove(plan)
                    self.plans.append(plan)
                    return plan, step
        return None

    def _take_on(self) -> None:
        while self._found and len(self.plans) < MAX_HELD and sum(plan.busy for plan in self.plans) < MAX_BUSY:
            self._adopt(self._found.popleft())

    def _tend(self, plan: Plan) -> None:
        journal = plan.journal
        if plan.passing and plan.root and journal.writing.acquire(blocking=False):
            try:
                if not plan.pending or time.time() > plan.root["at"] + 1 or not self._delivers:
                    journal.append(end_record(0, "succeeded"))
                    plan.awaited = not self._delivers
            finally:
                journal.writing.release()
        try:
            plan.refresh()
        except (OSError, LookupError, TypeError) as error:
            self._skip(journal.name, f"it cannot be read ({error!r})")
        if plan.finished:
            journal.remove()
            self._drop(plan)
        elif not plan.in_flight and (journal.name in self._unreadable or self._can_let_go(plan)):
            journal.release()
            self.left[journal.name] = plan.pending
            self.scan()
            self._drop(plan)

    def _can_let_go(self, plan: Plan) -> bool:
        if plan.journal.ended_at is None or plan.journal.adopted:
            return False
        return not self._delivers or (len(self.plans) > MAX_HELD and plan.awaited and not plan.journal.in_memory)

    def _drop(self, plan: Plan) -> None:
        self.plans.remove(plan)
        if not plan.finished:
            self._count()
        self.own.discard(plan)

    def _count(self) -> None:
        adopted = sum(plan.pending for plan in self.plans if plan.journal.adopted)
        self._pending_elsewhere = adopted + sum(self.left.values())

    def _adopt(self, name: str) -> None:
        if name in self._unreadable or any(plan.journal.name == name for plan in self.plans):
            return
        try:
            journal = Journal.adopt(self.folder, name)
        except UnreadableJournal as error:
            self._skip(name, error)
            return
        self.left.pop(name, None)
        if journal:
            plan = Plan(journal)
            if abs(time.time() - journal.touched_at) < SETTLE:  # Its last sender's requests may still be on their way.
                plan.not_before = time.monotonic() + SETTLE
            self.plans.append(plan)
            self._tend(plan)

    def _skip(self, name: str, reason: object) -> None:
        self._unreadable.add(name)
        self.folder.warn_once(f"leaves {self.folder.path / name}.jsonl untouched: {reason}")

    def _is_held_back(self, plan: Plan, step: Step) -> bool:
        """A block ends after the processes that worked inside it. A run is looked up or ended after the blocks that
        had left its continuation id by then. Each wait points inwards or back in time, so there is no circle."""
        key, own = step.record["key"], plan.journal
        if key > 0:
            return False
        if self._groups is None:
            self._groups = self.folder.groups()
        if key < 0 and any(map(self._is_undelivered, self._groups.get(digest(own.token, str(~key)), ()))):
            return True
        if key == 0 or step.record.get("closes"):
            moment = min(step.record.get("since") or step.record["at"], self.folder.ended_at(own.name) or time.time())
            origin = plan.root.get("origin", own.token)
            if plan.root["shared"] and self._ended_in_memory(plan.root["group"], min(moment, own.ended_at or moment)):
                return True
            others = (name for name in self._groups.get(plan.root["group"], ()) if origin not in name)
            return any(self._ended_before(name, moment) and self._is_undelivered(name) for name in others)
        return False

    def _ended_in_memory(self, group: str, moment: float) -> bool:
        """Whether one of our own blocks, which the folder could not take, had left that run by then."""
        journals = (plan.journal for plan in self.plans if plan.journal.in_memory)
        return any(each.name.endswith(group) and (each.ended_at or moment) < moment for each in journals)

    def _ended_before(self, name: str, moment: float) -> bool:
        if self.folder.ended_at(name) is None:
            self._adopt(name)  # This ends it if its process has died.
        return (self.folder.ended_at(name) or moment) < moment

    def _is_undelivered(self, name: str) -> bool:
        self._adopt(name)
        return name not in self._unreadable and (self.folder.path / f"{name}.jsonl").exists()
