"""One process's records for one run, in an append-only file of JSON lines.

After the header, a line is a record (`key`, `kind`, `at`, ...), a note that adds fields to one (`note`: its key), or
a list of delivered keys (`delivered`). Key 0 is the outermost block, and the end of block `k` has the key `~k`.
"""

import os
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Self

import orjson

from .folder import Folder, close_file, lock, open_file, unlock

Record = dict[str, Any]

FORMAT = 1
COMPACT_ABOVE = 1_000_000

REQUIRED = {
    "run": {"pipeline", "continuation_id", "shared", "group"},
    "visit": {"pipeline", "continuation_id", "shared", "group", "run", "span", "id"},
    "job": {"parent", "body"},
    "span": {"parent", "uid"},
    "event": {"parent", "uid"},
    "end": {"outcome", "context"},
}


class UnreadableJournal(Exception):
    """This release cannot deliver the file, which is left as it is."""


def end_record(block: int, outcome: str, context: Any = None, at: float | None = None, **more: object) -> Record:
    return {"key": ~block, "kind": "end", "at": at or time.time(), "outcome": outcome, "context": context, **more}


class Journal:
    """The job appends, and the sender does the rest. The sender never waits for `writing`, since the job may hold it
    while a signal handler waits for delivery."""

    def __init__(self, folder: Folder, name: str) -> None:
        self.folder, self.name, self.path = folder, name, folder.path / f"{name}.jsonl"
        self.token = name.partition(".")[0].rpartition("-")[2]
        self.writing = threading.RLock()
        self.ended_at: float | None = None
        self.touched_at = 0.0  # by its last sender
        self.adopted = self.in_memory = False
        self._noting = threading.Lock()
        self._lock: int | None = None
        self._writer = self._reader = -1
        self.appended = self._taken = self._offset = 0
        self._lines: deque[bytes] = deque()  # read from the file, not yet taken
        self._partial = b""
        self._overflow: deque[bytes] = deque()  # what the file could not take
        self._notes: dict[int, Record] = {}  # left by earlier senders
        self._delivered: set[int] = set()

    @classmethod
    def create(cls, folder: Folder, group: str) -> Self:
        journal = cls(folder, f"{time.time_ns() // 1000}-{os.urandom(4).hex()}.{group}")
        try:
            folder.create()
            journal._lock = lock(journal.path.with_suffix(".lock"))
            journal._open(os.O_CREAT)
        except OSError as error:
            journal._go_on_from_memory(error)
        else:
            journal._write(_line({"format": FORMAT}))
        return journal

    @classmethod
    def adopt(cls, folder: Folder, name: str) -> Self | None:
        """Take over a journal that no live process holds."""
        journal = cls(folder, name)
        journal.adopted = True
        try:
            journal._check_format()
            journal._lock = lock(journal.path.with_suffix(".lock"))
            if journal._lock is None:
                return None
            if journal._recover():
                return journal
        except FileNotFoundError:  # Another process has just delivered it.
            pass
        except (OSError, LookupError, TypeError) as error:
            journal.release()
            raise UnreadableJournal(f"it cannot be read ({error!r})") from error
        journal.remove()
        return None

    @property
    def unread(self) -> int:
        return self.appended - self._taken

    def append(self, record: Record) -> bool:
        """False if the journal has ended. Once this returns, the record outlives the process."""
        line = _line(record)
        with self.writing:
            if self.ended_at is not None:
                return False
            if record["key"] == ~0:
                self.folder.mark_ended(self.name, record["at"])
            self.appended += 1
            if self.in_memory or not self._write(line):
                self.folder.in_memory += len(line)
                self._overflow.append(line)
            if record["key"] == ~0:  # Last, so that a signal handler can still end a journal that it finds half ended.
                self.ended_at = record["at"]
        return True

    def take(self) -> tuple[Record, int] | None:
        """The next record, with its size."""
        while (line := self._next_line()) is not None:
            if (record := _parse(line)) and "key" in record:
                self._taken += not self.annotate(record).get("done")
                return record, len(line)
        return None

    def annotate(self, record: Record) -> Record:
        """Add what earlier senders noted."""
        record.update(self._notes.pop(record["key"], ()))
        if record["key"] in self._delivered:
            record["done"] = True
        return record

    def note(self, record: Record, **fields: object) -> None:
        """Remember progress on a record, so that no later sender repeats it."""
        with self._noting:
            record.update(fields)
            self._write_note({"note": record["key"], **fields})

    def acknowledge(self, keys: list[int]) -> None:
        with self._noting:
            self._write_note({"delivered": keys})

    def compact(self, keep: Iterable[Record], size: int) -> None:
        """Once the file is mostly delivered records, replace it by `keep`, of about `size` bytes."""
        worthwhile = self._offset > min(COMPACT_ABOVE, self.folder.limit / 8) + 2 * size
        if not worthwhile or self.in_memory or not self.writing.acquire(blocking=False):
            return
        draft = self.path.with_suffix(".draft")
        try:
            with self._noting, suppress(OSError):
                if self.unread:
                    return
                content = b"".join(map(_line, [{"format": FORMAT}, *keep]))
                draft.touch(0o600)
                draft.write_bytes(content)
                self._close()  # Windows replaces no open file.
                try:
                    os.replace(draft, self.path)
                    self.folder.on_disk -= self._offset - len(content)
                finally:
                    self._open()
                    self._offset, self._partial = os.lseek(self._reader, 0, os.SEEK_END), b""
                    self._lines.clear()
        finally:
            self.writing.release()

    def release(self) -> None:
        """Leave the file for a later sender."""
        self._close()
        if self._lock is not None:
            unlock(self._lock)
            self._lock = None

    def remove(self) -> None:
        self.folder.on_disk -= self._offset
        self._close()
        with suppress(OSError):
            self.path.unlink(missing_ok=True)
            self.release()
            for suffix in (".ended", ".draft", ".lock"):
                self.path.with_suffix(suffix).unlink(missing_ok=True)
        self.release()

    def _open(self, flags: int = 0) -> None:
        self._writer = open_file(self.path, os.O_WRONLY | os.O_APPEND | flags)
        self._reader = open_file(self.path, os.O_RDONLY)

    def _close(self) -> None:
        descriptors, self._writer, self._reader = (self._writer, self._reader), -1, -1
        for descriptor in descriptors:
            close_file(descriptor)

    def _write(self, line: bytes) -> bool:
        try:
            if os.write(self._writer, line) < len(line):
                raise OSError("no space is left")
        except OSError as error:
            self._go_on_from_memory(error)
            return False
        self.folder.on_disk += len(line)
        return True

    def _write_note(self, note: Record) -> None:
        self._write(b"\n" + _line(note) if self.in_memory else _line(note))  # A failed write may have left half a line.

    def _go_on_from_memory(self, error: OSError) -> None:
        if not self.in_memory:
            self.in_memory = True
            self.folder.warn_once(
                f"cannot write to {self.folder.path} ({error.strerror or error}) and goes on from memory, so records "
                "that are undelivered at exit will be lost. Set ADOC_JOURNAL_DIR to a writable folder"
            )

    def _next_line(self) -> bytes | None:
        overflowing = bool(self._overflow)  # Checked first: only then is the file known to get no more records.
        while not self._lines and self._reader >= 0 and (chunk := os.read(self._reader, 65536)):
            self._offset += len(chunk)
            *lines, self._partial = (self._partial + chunk).split(b"\n")
            self._lines.extend(lines)
        if self._lines:
            return self._lines.popleft()
        if overflowing:
            self.folder.in_memory -= len(self._overflow[0])
            return self._overflow.popleft()
        return None

    def _check_format(self) -> None:
        with self.path.open("rb") as file:
            header = file.readline(1000)
        version = _parse(header).get("format")
        if isinstance(version, int) and version > FORMAT:
            raise UnreadableJournal(f"its format ({version}) needs a newer adoc-client")
        if version != FORMAT and not _line({"format": FORMAT}).startswith(header):
            raise UnreadableJournal("it is not a journal")

    def _recover(self) -> bool:
        """Read the notes, and end the block if its process died. False if nothing was ever recorded."""
        self.touched_at = self.path.stat().st_mtime
        if self.folder.ended_at(self.name) is None:
            self.folder.mark_ended(self.name, self.touched_at)
        self._open()
        pending, root, last = set(), None, 0.0
        for entry in self._entries():
            if "key" in entry:
                if missing := REQUIRED[entry["kind"]] - entry.keys():
                    raise LookupError(f"a record has no {min(missing)}")
                root, last = root or entry, max(last, entry["at"])
                self.ended_at = entry["at"] if entry["key"] == ~0 else self.ended_at
                if not entry.get("done"):
                    pending.add(entry["key"])
            elif "note" in entry:
                self._notes.setdefault(entry.pop("note"), {}).update(entry)
            else:
                self._delivered.update(entry.get("delivered", ()))
        if root is None:
            return False
        if root["key"] != 0:
            raise LookupError("its first record is missing")
        self.appended = len(pending - self._delivered)
        if self.ended_at is None:
            context = {"error": "The process died before this block ended"}
            self.append(end_record(0, "failed", context, last, closes=root.get("finish") is True, died=True))
        else:
            self.folder.mark_ended(self.name, self.ended_at)
        return True

    def _entries(self) -> Iterator[Record]:
        with self.path.open("rb") as file:
            for line in file:
                if not line.endswith(b"\n"):  # The process died in mid-write, so the call never returned.
                    os.ftruncate(self._writer, file.tell() - len(line))
                elif entry := _parse(line):
                    yield entry
                elif line.strip():
                    self.folder.set_aside(line.decode(errors="replace"), f"a line of {self.path.name} is damaged")


def _line(entry: Record) -> bytes:
    return orjson.dumps(entry, option=orjson.OPT_APPEND_NEWLINE)


def _parse(line: bytes) -> Record:
    try:
        entry = orjson.loads(line)
    except ValueError:
        return {}
    return entry if isinstance(entry, dict) else {}
