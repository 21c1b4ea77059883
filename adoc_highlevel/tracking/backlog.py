"""Which journals the exporter has open. The others wait on the disk, and take only their names in memory."""

import heapq
import math
import time
from collections import defaultdict, deque

from .export import Export
from .failures import SETTLE
from .folder import Folder, age_order, group_of
from .journal import Journal, UnreadableJournal
from .plan import Plan

#: How many background journals are delivered at once: so many of this process's, and so many of other processes'.
MAX_LOADED = 16
#: Seconds without progress after which such a journal makes way for the next.
STUCK_AFTER = 10.0
#: The most names that one call of `fill` queues or tries, so that a long list holds up nothing.
BATCH = 500


class Backlog:
    """Only the exporter's thread may call the methods, apart from `add` and `own_pending`.

    Attributes:
        loaded: The exports that are being delivered, by name, in the order in which they take turns.
        own: This process's undelivered journals. One that was left on the disk has only its count of records.
        unreadable: The names of the files that are left untouched.
    """

    def __init__(self, folder: Folder) -> None:
        self.loaded: dict[str, Export] = {}
        self.own: dict[str, Export | int] = {}
        self.unreadable: set[str] = set()
        self._folder = folder
        self._added: deque[Export] = deque()
        self._found: list[str] = []
        self._queues: dict[bool, list[tuple[float, str, str]]] = {True: [], False: []}  # own and others', oldest first
        self._queued: set[str] = set()
        self._unlisted: defaultdict[str, set[str]] = defaultdict(set)  # members that a group's subfolder may not show

    def add(self, export: Export) -> None:
        """Take on a journal that this process has just started. Any thread may call it."""
        self.own[export.journal.name] = export
        self._added.append(export)

    def own_pending(self) -> int:
        """Return how many of this process's records are undelivered. Any thread may ask."""
        return sum(each if isinstance(each, int) else each.pending for each in list(self.own.values()))

    def others_pending(self) -> int:
        """Return the same for other processes. A journal that is still to be opened counts as one record."""
        loaded = sum(export.pending for export in self.loaded.values() if not export.own)
        return loaded + len(self._queues[False])

    @property
    def has_waiting(self) -> bool:
        """Whether there are journals that have not been loaded or even looked at."""
        return bool(self._added or self._found or self._queued)

    @property
    def has_uncounted(self) -> bool:
        """Whether some of the journals that the scanner found are not in the counts yet."""
        return bool(self._found)

    def add_found(self, names: list[str]) -> None:
        """Take on the journals that the scanner found."""
        self._found = sorted({*self._found, *names}, reverse=True)
        for name in names:
            if "." in name:
                self._unlisted[group_of(name)].add(name)

    def members(self, group: str) -> list[str]:
        """Return the journals of a group, oldest first."""
        return sorted({*self._folder.journals_in(group), *self._unlisted.get(group, ())}, key=age_order)

    def take_added(self) -> None:
        """Load this process's new journals that are still being recorded, and queue the others."""
        while self._added:
            export = self._added.popleft()
            name = export.journal.name
            if export.over:
                continue
            if group := group_of(name):
                self._unlisted[group].add(name)
            if export.is_foreground:
                self.load(name)
            elif name not in self.loaded:
                if export.journal.closed and self.own.get(name) is export:
                    self.own[name], export.over = export.pending, True
                self._enqueue(name)

    def fill(self, now: float, *, rotate: bool) -> None:
        """Bring the number of loaded background journals to its limit. With `rotate`, stuck ones make way."""
        for _ in range(min(BATCH, len(self._found))):
            if (name := self._found.pop()) not in self.own and name not in self.loaded:
                self._enqueue(name)
        for own, queue in self._queues.items():
            room = MAX_LOADED - self._trim(own, now, rotate=rotate and bool(queue))
            for _ in range(BATCH):
                if room <= 0 or not queue:
                    break
                name = heapq.heappop(queue)[2]
                self._queued.discard(name)
                room -= name not in self.loaded and self.load(name) is not None

    def load(self, name: str) -> Export | None:
        """Open a journal for delivery. Returns None if it is gone or unreadable, or another process has it."""
        if export := self.loaded.get(name):
            return export
        own = self.own.get(name)
        if isinstance(own, Export) and (own.plan or own.journal.begin_reading()):
            export = own
        elif isinstance(own, Export) and not own.journal.closed:  # The job is just closing it.
            self._enqueue(name)
            return None
        elif not (export := self._adopt(name, own=own is not None)):
            if own is not None:  # Otherwise the job may have added it just now, after the scanner saw its file.
                del self.own[name]
                self._unlist(name)
            return None
        export.plan = export.plan or Plan(export.journal.done)
        export.progress_at = time.monotonic()
        self.loaded[name] = export
        if export.own:
            self.own[name] = export
        return export

    def remove(self, export: Export) -> None:
        """Delete a journal that has been delivered."""
        export.journal.remove()
        self._forget(export)

    def give_up(self, export: Export, reason: object) -> None:
        """Leave a journal that turned out to be unreadable."""
        export.journal.close()
        self._skip(export.journal.name, reason)
        self._forget(export)

    def _trim(self, own: bool, now: float, *, rotate: bool) -> int:
        """Put back the newest of the background journals that are too many, and return how many stay."""
        kept = 0
        exports = [export for export in self.loaded.values() if export.own is own and not export.is_foreground]
        for export in sorted(exports, key=lambda export: age_order(export.journal.name)):
            stuck = rotate and now - export.progress_at > STUCK_AFTER
            if (stuck or kept >= MAX_LOADED) and not export.in_flight and not export.dependents():
                self._unload(export, now if stuck else -math.inf)
            else:
                kept += 1
        return kept

    def _unload(self, export: Export, stuck_at: float) -> None:
        journal = export.journal
        del self.loaded[journal.name]
        if not (export.own and journal.in_memory):
            if export.own:
                self.own[journal.name] = export.pending
            journal.close()
            export.over = True
        self._enqueue(journal.name, stuck_at)

    def _enqueue(self, name: str, stuck_at: float = -math.inf) -> None:
        if name not in self._queued and name not in self.unreadable:
            self._queued.add(name)
            heapq.heappush(self._queues[name in self.own], (stuck_at, age_order(name), name))

    def _adopt(self, name: str, *, own: bool) -> Export | None:
        try:
            journal = None if name in self.unreadable else Journal.adopt(self._folder, name)
        except UnreadableJournal as error:
            self._skip(name, error)
            return None
        if not journal:
            return None
        recent = abs(time.time() - journal.touched_at) < SETTLE  # Its last owner's requests may still be on their way.
        return Export(journal, own=own, not_before=time.monotonic() + SETTLE if recent else -math.inf)

    def _skip(self, name: str, reason: object) -> None:
        self.unreadable.add(name)
        self._folder.warn_once(f"leaves {self._folder.file(name)} untouched: {reason}")

    def _forget(self, export: Export) -> None:
        name = export.journal.name
        export.over = export.end_delivered = True
        del self.loaded[name]
        self.own.pop(name, None)
        self._unlist(name)

    def _unlist(self, name: str) -> None:
        if (members := self._unlisted.get(group := group_of(name))) is not None:
            members.discard(name)
            if not members:
                del self._unlisted[group]
