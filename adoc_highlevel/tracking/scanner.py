"""Finds the journals that wait in the folder, in a thread of its own, so that their number holds up no job."""

import math
import os
import time
from collections import deque
from contextlib import suppress
from functools import partial

from .folder import SUFFIX, Folder
from .threads import Wakeup, start_thread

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
        top_listed: The journals outside the groups' subfolders, and so all those of format 1, have been in `found`.
        listed_from: When the last listing that is complete began.
    """

    def __init__(self, folder: Folder, on_found: Wakeup) -> None:
        self.found: deque[list[str]] = deque()
        self.top_listed = False
        self.listed_from = -math.inf
        self._folder, self._on_found = folder, on_found
        self._listing = self._measuring = False
        self._due_at = -math.inf

    def scan(self, now: float, *, wanted_from: float = -math.inf) -> None:
        """Start a scan if one is due, or if the last one began before `wanted_from`."""
        measure = now >= self._due_at and not self._measuring
        if not self._listing and (measure or self.listed_from < wanted_from):
            self._listing, self._measuring = True, self._measuring or measure
            work = partial(self._scan, now, measure)
            if not start_thread(work):
                work()

    def _scan(self, began: float, measure: bool) -> None:
        names = []
        try:
            entries = self._folder.entries()
            names += self._report([entry.removesuffix(SUFFIX) for entry in entries if entry.endswith(SUFFIX)])
            self.top_listed = True
            groups = [entry for entry in entries if "." not in entry]
            for first in range(0, len(groups), BATCH):
                batch = groups[first : first + BATCH]
                names += self._report([name for group in batch for name in self._folder.journals_in(group)])
                time.sleep(REST if len(batch) == BATCH else 0)
        finally:
            self.listed_from, self._listing = began, False
            self._on_found.set()
        if measure:
            self._measure(names)
            now = time.monotonic()
            self._due_at, self._measuring = now + max(MIN_INTERVAL, INTERVAL_FACTOR * (now - began)), False

    def _report(self, names: list[str]) -> list[str]:
        self.found.append(names)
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
