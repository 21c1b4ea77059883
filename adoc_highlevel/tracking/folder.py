"""The folder that holds one account's journals, with the limits on their size and the count of what was lost.

A journal's name is `<start>-<token>`, and its file is `<name>.jsonl`. Journals that others may have to wait for lie in
a subfolder for their group, so that they can be found however many other journals there are.
"""

import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Literal

import orjson

from adoc_api.errors import ConfigError

from . import files

MAX_MEMORY = 32_000_000
MAX_REJECTED_LOG = 10_000_000
MAX_WARNINGS = 20
#: Events may fill this share of a limit. The rest is kept for blocks.
EVENT_SHARE = 0.8
SUFFIX = ".jsonl"

#: An empty file beside a journal of a group: its run exists, its block has ended, or that end has been delivered.
Mark = Literal["started", "ended", "delivered"]
_MARKS: tuple[Mark, ...] = ("started", "ended", "delivered")

log = logging.getLogger("adoc")


class Folder:
    """The journals of one URL and access key.

    Attributes:
        path: The folder.
        on_disk: Bytes in all journals: the last measurement, plus this process's changes since.
        in_memory: Bytes of this process's records that the disk could not take.
        recorded: About how many records this process has written.
        rejected: How many records this process has set aside, dropped or cut.
    """

    def __init__(self, url: str, account: str) -> None:
        self.path = journal_root() / digest(url, account)
        self.limit = number_setting("ADOC_JOURNAL_MAX_MB", 256) * 1e6
        self.on_disk = self.in_memory = self.recorded = self.rejected = 0
        self._prefix = f"{self.path}{os.sep}"
        self._warnings: set[str] = set()

    def file(self, name: str, suffix: str = SUFFIX) -> str:
        """Return the path of a journal, or of a file beside it."""
        return f"{self._prefix}{name}{suffix}"

    def create(self, group: str | None) -> None:
        """Make the folder and a group's subfolder, for their owner only."""
        for path in (self.path.parent, self.path, self.path / (group or "")):
            with suppress(FileExistsError):
                path.mkdir(0o700, parents=True)

    def entries(self, group: str = "", *, limit: int | None = None) -> list[str]:
        """Return the names of the files in the folder, or in a group's subfolder: all of them, or any `limit`."""
        try:
            if limit is None:
                return os.listdir(self._prefix + group)
            with os.scandir(self._prefix + group) as found:
                return [entry.name for entry in islice(found, limit)]
        except OSError:
            return []

    def journals_in(self, group: str) -> Iterator[str]:
        """Yield the names of the journals in a group's subfolder."""
        return (f"{group}/{entry.removesuffix(SUFFIX)}" for entry in self.entries(group) if entry.endswith(SUFFIX))

    def mark(self, name: str, mark: Mark, at: float | None = None) -> None:
        """Tell other processes how far a journal is. It needs no room on the disk."""
        with suppress(OSError):
            files.append_to(path := self.file(name, f".{mark}"), b"", os.O_CREAT)
            if at is not None:
                os.utime(path, (at, at))

    def marked_at(self, name: str, mark: Mark) -> float | None:
        """Return the time of a journal's mark, or None if it lacks the mark."""
        return files.modified_at(self.file(name, f".{mark}"))

    def tidy_after(self, name: str) -> None:
        """Delete the files beside a journal that is gone, and its group's subfolder if that is then empty."""
        for suffix in (".lock", ".draft"):
            files.remove(self.file(name, suffix))
        if group := group_of(name):
            for mark in _MARKS:
                files.remove(self.file(name, f".{mark}"))
            with suppress(OSError):
                os.rmdir(self._prefix + group)

    def claim(self, subject: str, owner: str) -> bool:
        """Reserve something for `owner`, who may ask again after a failure or a crash. It never waits."""
        path = self.file(digest(subject), ".claim")
        with suppress(OSError):
            try:
                files.append_to(path, owner.encode(), os.O_CREAT | os.O_EXCL)
            except FileExistsError:
                return Path(path).read_bytes() == owner.encode()
        return True

    def release_claim(self, subject: str, owner: str) -> None:
        """Give up what `owner` has reserved."""
        path = self.file(digest(subject), ".claim")
        with suppress(OSError):
            if Path(path).read_bytes() in (owner.encode(), b""):
                os.unlink(path)

    def has_room(self, share: float = 1.0) -> bool:
        """Whether the journals fill less than this share of their limits. If not, one record counts as dropped."""
        if self.on_disk < self.limit * share and self.in_memory < MAX_MEMORY * share:
            return True
        self.count_dropped()
        return False

    def count_dropped(self) -> None:
        """Count a record that there was no room for."""
        self.count_loss(f"drops records, since the journal in {self.path} is full (see ADOC_JOURNAL_MAX_MB)")

    def set_aside(self, record: object, reason: object) -> None:
        """Keep a record that cannot be delivered where a person can find it."""
        path = self.file("rejected", ".log")
        with suppress(OSError):
            if not os.path.exists(path) or os.path.getsize(path) < MAX_REJECTED_LOG:
                files.append_to(path, orjson.dumps({"reason": str(reason), "record": record}) + b"\n", os.O_CREAT)
        self.count_loss(f"set a record aside in {path}: {reason}")

    def count_loss(self, message: str) -> None:
        """Count a record that will not arrive in full, and say why."""
        self.rejected += 1
        self.warn_once(message)

    def warn_once(self, message: str) -> None:
        """Log a warning that follows the words "ADOC tracking", unless it has been logged before."""
        if message not in self._warnings and len(self._warnings) < MAX_WARNINGS:
            self._warnings.add(message)
            log.warning("ADOC tracking %s", message)


def digest(*parts: str) -> str:
    """Return a short hash that is safe as a file name."""
    return sha256("\0".join(parts).encode()).hexdigest()[:16]


def run_group(pipeline: str, continuation_id: str) -> str:
    """Return the group of the journals that share a continuation id."""
    return digest(pipeline, continuation_id)


def worker_group(token: str, key: int) -> str:
    """Return the group of the journals that work inside the block `key` of the journal with this token."""
    return digest(token, str(key))


def group_of(name: str) -> str:
    """Return a journal's group, or an empty string. Format 1 had it after a dot, in place of a subfolder."""
    return name.rpartition("/")[0] or name.partition(".")[2]


def age_order(name: str) -> str:
    """Return the key that sorts journals from the oldest to the newest."""
    return name.rpartition("/")[2]


def number_setting(variable: str, default: float) -> float:
    """Read a number from the environment. Raises ConfigError if it is negative or no number."""
    text = os.environ.get(variable, "").strip()
    with suppress(ValueError):
        if (value := float(text or default)) >= 0:
            return value
    raise ConfigError(f"{variable} must be a number, 0 or more, not {text!r}")


def journal_root() -> Path:
    """Return the folder that holds the journals of all accounts. It may not exist yet."""
    try:
        if not (given := os.environ.get("ADOC_JOURNAL_DIR")):
            from platformdirs import user_state_dir

            given = os.path.join(user_state_dir("adoc-client", appauthor=False), "journal")
        return Path(given).expanduser().absolute()
    except (RuntimeError, OSError):  # There is no home or working folder, so tracking goes on from memory.
        return Path(os.devnull)
