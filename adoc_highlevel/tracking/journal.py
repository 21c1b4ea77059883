"""One process's records for one run, in an append-only file. Whoever writes or delivers it locks its `.lock` file.

The file holds a header, a blank reserve, and then the lines of `records`. If the disk fills, later records stay in
memory, but the ends of the blocks that are in the file still go into the reserve. So the file never gives a block an
outcome that it did not have.
"""

import os
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Self

import orjson

from . import files, format1
from .folder import Folder, group_of
from .records import ROOT, Action, Done, End, Entry, Join, Record, Root, RunStart, SpanStart, UidsShared, decode, encode

FORMAT = 2
HEADER = b'{"format":%d}\n' % FORMAT
RESERVE = 1000
#: The part of the reserve that only the outermost block's end may use.
ROOT_RESERVE = 120
#: Bytes of delivered records that make it worthwhile to rewrite the file.
COMPACT_ABOVE = 1_000_000
#: What a journal and each of its records take in memory, beside the records' text.
JOURNAL_OVERHEAD, RECORD_OVERHEAD = 4000, 50

_PREAMBLE = HEADER + b" " * RESERVE + b"\n"


class UnreadableJournal(Exception):
    """This release cannot deliver the file, which is left as it is."""


class Journal:
    """The job appends records, and the exporter reads them and adds notes.

    Attributes:
        name: The file's name in the folder, without the suffix.
        token: The random part of the name.
        lock: Held while appending. The exporter never waits for it, since the job may hold it while a signal handler
            waits for delivery.
        appended: How many records it has.
        open_blocks: The keys of the blocks that have not ended, each with whether its start is in the file.
        ended_at: When the outermost block ended, by the clock.
        in_memory: The disk has failed to take a record, so all later ones are in memory.
        uids_shared: Other processes may use the same span uids.
        adopted: It was taken over from the disk, so any of its requests may have been sent before.
        created_at: When this object was made.
        touched_at: When an adopted journal was last written to.
        done: The notes of earlier exporters, by action and key.
    """

    def __init__(self, folder: Folder, name: str) -> None:
        self.folder, self.name, self.path = folder, name, folder.file(name)
        self.token = name.partition(".")[0].rpartition("-")[2]
        self.lock = threading.RLock()
        self.appended = 0
        self.open_blocks: dict[int, bool] = {}
        self.ended_at: float | None = None
        self.in_memory = self.uids_shared = self.adopted = self.closed = False
        self.created_at = self.touched_at = time.time()
        self.done: dict[tuple[Action, int], Done] = {}
        self._lock_file = self._writer = self._reader = -1
        self._unread = threading.Lock()  # taken once, by whoever first reads or closes the journal
        self._taken = self._size = self._reserve_used = self._memory_used = 0
        self._unparsed: list[bytes] = []  # lines that were read from the file, last first
        self._partial = b""
        self._memory: deque[bytes] | None = None  # the records that follow those of the file

    @classmethod
    def create(cls, folder: Folder, group: str | None, root: Root) -> Self:
        """Start a journal with its first record. If the folder is unusable, the journal is in memory."""
        name = f"{time.time_ns() // 1000}-{os.urandom(4).hex()}"
        journal = cls(folder, f"{group}/{name}" if group else name)
        journal.appended, line = 1, encode(root)
        try:
            journal._create_file(group)
            journal._write(_PREAMBLE + line)
            journal.open_blocks[ROOT] = True
        except OSError as error:
            journal._delete_files()
            journal._keep_in_memory(line, error)
        return journal

    @classmethod
    def adopt(cls, folder: Folder, name: str) -> Self | None:
        """Take over a journal, and end the blocks that its process left open.

        Returns:
            None if the journal is gone or a live process holds it.

        Raises:
            UnreadableJournal: The file is not a journal that this release can read.
        """
        journal = cls(folder, name)
        journal.adopted = True
        try:
            if journal._lock_existing_file() and journal._recover():
                return journal
        except FileNotFoundError:  # Another process has just delivered it.
            journal._delete_files()
        except (OSError, TypeError) as error:
            journal.close()
            raise UnreadableJournal(f"it cannot be read ({error!r})") from error
        except UnreadableJournal:
            journal.close()
            raise
        journal.close()
        return None

    # The job's side

    def append(self, record: Record) -> bool:
        """Add a record, which from then on outlives the process. Returns False if the journal has ended."""
        line = encode(record)
        with self.lock:
            if self.ended_at is not None:
                return False
            self.appended += 1
            self.folder.recorded += 1
            if type(record) is SpanStart:  # First, so that a signal handler ends it whatever it interrupts.
                self.open_blocks[record.key] = True
            if self.in_memory:
                self._keep_in_memory(line)
            else:
                try:
                    self._write(line)
                except OSError as error:
                    self._keep_in_memory(line, error)
            if type(record) is End:
                self._note_end(record)
            elif self.in_memory and type(record) is SpanStart:
                self.open_blocks[record.key] = False
        return True

    def share_uids(self) -> None:
        """Note that other processes may use the same span uids from now on."""
        with self.lock:
            if not self.uids_shared and self.ended_at is None:
                self.uids_shared = True
                self.add_notes([UidsShared()])

    def close_if_unread(self) -> None:
        """Leave an ended journal on the disk for later, unless the exporter has begun on it."""
        if not self.in_memory and self._unread.acquire(blocking=False):
            self.close()

    # The exporter's side

    def begin_reading(self) -> bool:
        """Keep `close_if_unread` from closing the journal. Returns False if it is too late for that."""
        return self._unread.acquire(blocking=False)

    @property
    def has_unread(self) -> bool:
        """Whether `take` may have a record."""
        return self._taken < self.appended

    def take(self) -> tuple[Record, int] | None:
        """Return the next record and its size, or None if there is none yet."""
        while (self._unparsed or self._taken < self.appended) and (line := self._next_line()) is not None:
            if (entry := decode(line)) and not isinstance(entry, Done | UidsShared):
                self._taken += 1
                return entry, len(line)
        return None

    def add_notes(self, notes: Iterable[Entry]) -> None:
        """Write notes if the disk takes them. Without them, a later exporter asks the server, and may repeat events."""
        content = b"".join(map(encode, notes))
        try:
            self._write(b"\n" + content if self.in_memory else content)  # A failed write may have left half a line.
        except OSError as error:
            self._switch_to_memory(error)

    def release_memory(self, size: int) -> None:
        """Stop counting a delivered record of this size against the memory limit."""
        self._count_memory(-max(0, min(size + RECORD_OVERHEAD, self._memory_used - JOURNAL_OVERHEAD)))

    def touch(self) -> None:
        """Show other processes that this one is not frozen. It works on a full disk too.

        Call it before a request that makes a run or a span. Whoever takes the journal over soon after then gives that
        request the time to arrive, before looking for what it made.
        """
        with suppress(OSError):
            os.utime(self.path)

    def needs_compacting(self, live_size: int) -> bool:
        """Whether the file is mostly delivered records, given the bytes of those that are not."""
        worthwhile = self._size > len(_PREAMBLE) + min(COMPACT_ABOVE, self.folder.limit / 8) + 2 * live_size
        return worthwhile and not self.has_unread and not self.in_memory

    def compact(self, keep: Iterable[Entry]) -> None:
        """Replace the file by `keep`, provided that every record has been read."""
        if self.lock.acquire(blocking=False):
            try:
                if not self.has_unread and not self.in_memory:
                    with suppress(OSError):
                        self._replace_file(map(encode, chain(keep, [UidsShared()] if self.uids_shared else [])))
            finally:
                self.lock.release()

    def close(self) -> None:
        """Unlock the file, and leave it for a later exporter."""
        self._close_journal_file()
        self._unlock()
        self.closed = True
        self._count_memory(-self._memory_used)

    def remove(self) -> None:
        """Delete a journal that has been delivered."""
        self._delete_files()
        self.close()

    # The file

    def _create_file(self, group: str | None) -> None:
        for tries_left in (2, 1, 0):  # Another process may remove a group's empty subfolder at any time.
            try:
                if not self._lock():
                    raise OSError("a new file cannot be locked")
                self._open_writer(os.O_CREAT | os.O_EXCL)
                return
            except FileNotFoundError:
                if not tries_left:
                    raise
                self.folder.create(group)

    def _lock(self) -> bool:
        if (descriptor := files.open_locked(self.folder.file(self.name, ".lock"))) is not None:
            self._lock_file = descriptor
        return descriptor is not None

    def _unlock(self) -> None:
        descriptor, self._lock_file = self._lock_file, -1
        files.close_file(descriptor)

    def _open_writer(self, flags: int = 0) -> None:
        self._writer = files.open_file(self.path, os.O_WRONLY | os.O_APPEND | flags)

    def _close_journal_file(self) -> None:
        descriptors, self._writer, self._reader = (self._writer, self._reader), -1, -1
        for descriptor in descriptors:
            files.close_file(descriptor)

    def _delete_files(self) -> None:
        """The journal goes while it is still locked. Each file is closed first, since Windows deletes no open file."""
        self._close_journal_file()
        files.remove(self.path)
        self._unlock()
        self.folder.tidy_after(self.name)
        self.folder.on_disk -= self._size
        self._size = 0

    def _replace_file(self, lines: Iterable[bytes]) -> None:
        """Replace the file in one step. Reading goes on from its end."""
        content, draft = b"".join([_PREAMBLE, *lines]), self.folder.file(self.name, ".draft")
        try:
            files.append_to(draft, content, os.O_CREAT | os.O_TRUNC)
            self._close_journal_file()
            os.replace(draft, self.path)
            self.folder.on_disk += len(content) - self._size
            self._size = len(content)
        finally:
            files.remove(draft)
            if self._writer < 0:
                self._open_writer()
                self._open_reader(self._size)

    def _write(self, content: bytes) -> None:
        files.write_all(self._writer, content)
        self._size += len(content)
        self.folder.on_disk += len(content)

    def _note_end(self, end: End) -> None:
        if self.in_memory and self.open_blocks.get(end.key):
            self._write_to_reserve(end)
        self.open_blocks.pop(end.key, None)
        if end.key == ROOT:
            now = time.time()
            if "/" in self.name:
                self.folder.mark(self.name, "ended", now)
            self.ended_at = now  # Last, so that a signal handler can still end a journal that it finds half ended.

    def _write_to_reserve(self, end: End) -> None:
        line = encode(replace(end, context=None))
        if self._reserve_used + len(line) <= RESERVE - (0 if end.key == ROOT else ROOT_RESERVE):
            with suppress(OSError), open(self.path, "r+b") as file:
                file.seek(len(HEADER) + self._reserve_used)
                file.write(line)
            self._reserve_used += len(line)

    def _open_reader(self, offset: int) -> None:
        files.close_file(self._reader)
        self._reader, self._unparsed, self._partial = files.open_file(self.path, os.O_RDONLY), [], b""
        os.lseek(self._reader, offset, os.SEEK_SET)

    def _next_line(self) -> bytes | None:
        has_memory = bool(self._memory)  # Checked first: only then is the file known to get no more records.
        if self._reader < 0 <= self._writer:
            self._open_reader(len(_PREAMBLE))
        while not self._unparsed and self._reader >= 0 and (chunk := os.read(self._reader, 65536)):
            *lines, self._partial = (self._partial + chunk).split(b"\n")
            self._unparsed = lines[::-1]
        if self._unparsed:
            return self._unparsed.pop()
        return self._memory.popleft() if has_memory and self._memory else None

    # Memory

    def _switch_to_memory(self, error: OSError) -> None:
        if not self.in_memory:
            if self._memory is None:
                self._memory = deque()
            self.in_memory = True
            self._count_memory(JOURNAL_OVERHEAD)
            self.folder.warn_once(
                f"cannot write to {self.folder.path} ({error.strerror or error}) and goes on from memory, so records "
                "that are undelivered at exit will be lost. Set ADOC_JOURNAL_DIR to a writable folder"
            )

    def _keep_in_memory(self, line: bytes, error: OSError | None = None) -> None:
        if error:
            self._switch_to_memory(error)
        assert self._memory is not None
        self._memory.append(bytes(memoryview(line)))  # orjson's own bytes keep their spare capacity.
        self._count_memory(len(line) + RECORD_OVERHEAD)

    def _count_memory(self, change: int) -> None:
        self._memory_used += change
        self.folder.in_memory += change

    # Taking over

    def _lock_existing_file(self) -> bool:
        """Returns False if a live process holds it."""
        if not self._lock():
            return False
        status = os.stat(self.path)
        self._size, self.touched_at = status.st_size, status.st_mtime
        with open(self.path, "rb") as file:
            header = file.readline(1000)
            is_present_format = HEADER.startswith(header)
            if not (is_present_format or format1.HEADER.startswith(header)):
                raise UnreadableJournal(_why_unreadable(header))
            converted = [] if is_present_format else list(format1.convert(file))
        if is_present_format:
            self._open_writer()
            return True
        entries = [entry for entry in map(decode, converted) if not isinstance(entry, UidsShared)]
        if entries and not isinstance(next(filter(None, entries), None), RunStart | Join):
            raise UnreadableJournal("its first record is missing")
        self._replace_file(converted)
        self._open_reader(len(_PREAMBLE))
        return True

    def _recover(self) -> bool:
        """Count the records, read the notes, and end what is open. Returns False if nothing was ever recorded."""
        root: Root | None = None
        root_end: End | None = None
        open_blocks: dict[int, None] = {}
        reserve, last_at = self._ends_in_reserve(), 0.0
        for entry in chain(self._entries(), reserve):
            if isinstance(entry, Done):
                self.done[entry.action, entry.key] = entry
                continue
            if isinstance(entry, UidsShared):
                self.uids_shared = True
                continue
            self.appended, last_at = self.appended + 1, max(last_at, entry.at)
            if isinstance(entry, RunStart | Join):
                root = entry
            elif root is None:
                raise UnreadableJournal("its first record is missing")
            elif isinstance(entry, SpanStart):
                open_blocks[entry.key] = None
            elif isinstance(entry, End):
                open_blocks.pop(entry.key, None)
                root_end = entry if entry.key == ROOT else root_end
        if root is None:
            self._delete_files()
            return False
        missing = list(_missing_ends(root, root_end, open_blocks, last_at))
        self._memory = deque(map(encode, [*reserve, *missing]))
        self.appended += len(missing)
        self.ended_at = self.touched_at
        if group_of(self.name):
            if (marked := self.folder.marked_at(self.name, "ended")) is None:
                self.folder.mark(self.name, "ended", self.touched_at)
            self.ended_at = marked or self.touched_at
        return True

    def _ends_in_reserve(self) -> list[End]:
        with open(self.path, "rb") as file:
            preamble = file.read(len(_PREAMBLE))
        if not _PREAMBLE.startswith(preamble) and preamble[len(_PREAMBLE) - 1 :] != b"\n":
            raise UnreadableJournal("it is not a journal")
        return [entry for entry in map(decode, preamble.splitlines()[1:]) if isinstance(entry, End)]

    def _entries(self) -> Iterator[Entry]:
        with open(self.path, "rb") as file:
            file.seek(len(_PREAMBLE))
            for line in file:
                if not line.endswith(b"\n"):  # The process died, or the disk filled, while it was being written.
                    os.ftruncate(self._writer, file.tell() - len(line))
                elif entry := decode(line):
                    yield entry
                elif line.strip():
                    self.folder.set_aside(line.decode(errors="replace"), f"a line of {self.path} is damaged")


def _missing_ends(root: Root, root_end: End | None, open_blocks: Iterable[int], last_at: float) -> Iterator[End]:
    """The ends that a journal lacks, since its process died or its disk was full."""
    if root_end:
        context = root_end.context or {"error": "The run ended, and this block's end was not recorded"}
        yield from (End(key, root_end.at, "aborted", context) for key in open_blocks)
    else:
        context = {"error": "The process died before this block ended"}
        yield from (End(key, last_at, "failed", context) for key in open_blocks)
        yield End(ROOT, last_at, "failed", context, ends_run=isinstance(root, RunStart) and root.finish is True)


def _why_unreadable(header: bytes) -> str:
    with suppress(ValueError, LookupError, TypeError):
        if (version := orjson.loads(header)["format"]) > FORMAT:
            return f"its format ({version}) needs a newer adoc-client"
    return "it is not a journal"
