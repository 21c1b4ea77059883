"""Finds the journals that wait in the folder, in a thread of its own, so that their number holds up no job."""

import math
import os
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from .folder import SUFFIX, Folder
from .threads import Wakeup, start_thread

#: A process first looks at only so many files. It lists a larger folder once it has run for so many seconds.
FIRST_LOOK, FULL_SCAN_AFTER = 200, 3.0
#: The folder is read again after this many seconds, or after this many times as long as the last reading took.
MIN_INTERVAL, INTERVAL_FACTOR = 1.0, 10
#: The scanner rests after each batch of files, to leave the interpreter to the job.
BATCH, REST = 200, 0.005


class Scanner:
    """Lists the folder, and measures it for `Folder.on_disk`.

    Args:
        folder: The folder.
        on_found: Set whenever `found` has grown.

    Attributes:
        found: Batches of journal names, for the exporter to take.
        format_1_listed: All journals of format 1 have been in `found`.
        format_1_wanted: Set this to have them listed ahead of a full scan.
        listed_from: When the last listing that is complete began.
    """

    def __init__(self, folder: Folder, on_found: Wakeup) -> None:
        self.found: deque[list[str]] = deque()
        self.format_1_listed = self.format_1_wanted = False
        self.listed_from = -math.inf
        self._folder, self._on_found = folder, on_found
        self._listing = self._measuring = False
        self._due_at = -math.inf

    def scan(self, now: float, *, wanted_from: float = -math.inf) -> None:
        """Start a scan if one is due, or if the last full one began before `wanted_from`."""
        if self._listing:
            return
        measure, wanted = now >= self._due_at and not self._measuring, self.listed_from < wanted_from
        if measure or wanted:
            limit = FIRST_LOOK if self._due_at == -math.inf and not wanted else None
            self._measuring |= measure
            self._start(partial(self._scan, now, limit, measure))
        elif self.format_1_wanted and not self.format_1_listed:
            self._start(self._list_format_1)

    def _start(self, work: Callable[[], None]) -> None:
        self._listing = True
        if not start_thread(work):
            work()

    def _scan(self, began: float, limit: int | None, measure: bool) -> None:
        entries = self._folder.entries(limit=limit)
        complete = len(entries) != limit
        names = self._report([entry.removesuffix(SUFFIX) for entry in entries if entry.endswith(SUFFIX)])
        self.format_1_listed |= complete
        groups = [entry for entry in entries if "." not in entry]
        for first in range(0, len(groups), BATCH):
            time.sleep(REST if first else 0)
            batch = groups[first : first + BATCH]
            names += self._report([name for group in batch for name in self._folder.journals_in(group)])
        if complete:
            self.listed_from = began
        else:
            self._due_at, self._measuring = began + FULL_SCAN_AFTER, False
        self._listing = False
        self._on_found.set()
        if measure and complete:
            self._measure(names)
            now = time.monotonic()
            self._due_at, self._measuring = now + max(MIN_INTERVAL, INTERVAL_FACTOR * (now - began)), False

    def _list_format_1(self) -> None:
        entries = self._folder.entries()
        self._report(
            [entry.removesuffix(SUFFIX) for entry in entries if entry.count(".") > 1 and entry.endswith(SUFFIX)]
        )
        self.format_1_listed, self._listing = True, False
        self._on_found.set()

    def _report(self, names: list[str]) -> list[str]:
        self.found.append(list(names))
        self._on_found.set()
        return names

    def _measure(self, names: list[str]) -> None:
        folder, total = self._folder, 0
        for count, name in enumerate(names, 1):
            with suppress(OSError):
                total += os.stat(folder.file(name)).st_size
            if not count % BATCH:
                folder.on_disk = max(folder.on_disk, total)
                time.sleep(REST)
        folder.on_disk = total
