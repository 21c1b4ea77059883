"""The folder that holds one account's journals, and what its processes tell each other through it.

A journal is `<start>-<token>.<group>.jsonl`. Beside it, `.lock` is held by whoever writes or delivers it, and the
modification time of `.ended` says when its block ended.
"""

import logging
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

import orjson
from filelock import lock_descriptor, unlock_descriptor

from adoc_api.errors import ConfigError

MAX_MEMORY = 32_000_000
MAX_REJECTED = 10_000_000

log = logging.getLogger("adoc")
_descriptors: set[int] = set()


class Folder:
    def __init__(self, url: str, account: str) -> None:
        self.path = journal_root() / digest(url, account)
        self.limit = setting("ADOC_JOURNAL_MAX_MB", 256) * 1e6
        self.on_disk = self.in_memory = self.rejected = 0
        self._measure_after = 0.0
        self._said: set[str] = set()

    def create(self) -> None:
        for path in (self.path.parent, self.path):
            path.mkdir(0o700, parents=True, exist_ok=True)

    def journals(self) -> list[str]:
        """Their names, oldest first."""
        try:
            return sorted(name.removesuffix(".jsonl") for name in os.listdir(self.path) if name.endswith(".jsonl"))
        except OSError:
            return []

    def groups(self) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for name in self.journals():
            groups[name.partition(".")[2]].append(name)
        return groups

    def measure(self) -> bool:
        """Add up the journals' sizes, once a second at most. False if it is too soon."""
        if time.monotonic() < self._measure_after:
            return False
        self._measure_after, total = time.monotonic() + 1, 0
        for name in self.journals():
            with suppress(OSError):
                total += os.stat(self.path / f"{name}.jsonl").st_size
        self.on_disk = total
        return True

    def admits(self, *, event: bool = False) -> bool:
        """Whether there is room for a record; if not, it counts as rejected. Events give way before blocks do."""
        share = 0.8 if event else 1
        if not event and self.on_disk >= self.limit:
            self.measure()  # No sender may be running to do it.
        if self.on_disk < self.limit * share and self.in_memory < MAX_MEMORY * share:
            return True
        self.reject(f"drops records, since the journal in {self.path} is full (see ADOC_JOURNAL_MAX_MB)")
        return False

    def mark_ended(self, name: str, at: float) -> None:
        with suppress(OSError):
            (self.path / f"{name}.ended").touch(0o600)
            os.utime(self.path / f"{name}.ended", (at, at))

    def ended_at(self, name: str) -> float | None:
        try:
            return os.stat(self.path / f"{name}.ended").st_mtime
        except OSError:
            return None

    @contextmanager
    def turn(self, subject: str) -> Iterator[None]:
        """Take turns with this machine's other processes, unless one of them hangs or the folder is unusable."""
        descriptor, deadline = None, time.monotonic() + 60
        with suppress(OSError):
            while (descriptor := lock(self.path / f"{digest(subject)}.turn")) is None and time.monotonic() < deadline:
                time.sleep(0.005)
        try:
            yield
        finally:
            if descriptor is not None:
                unlock(descriptor)

    def claim(self, subject: str, owner: str) -> bool:
        """Reserve something for `owner`, who may ask again after a failure or a crash."""
        path = self.path / f"{digest(subject)}.claim"
        with suppress(OSError):
            try:
                append_to(path, owner.encode(), os.O_CREAT | os.O_EXCL)
            except FileExistsError:
                if not path.read_bytes():  # Its maker is about to sign it, or died before it could.
                    time.sleep(0.1)
                if not path.read_bytes():
                    path.write_bytes(owner.encode())
                return path.read_bytes() == owner.encode()
        return True

    def drop_claim(self, subject: str, owner: str) -> None:
        path = self.path / f"{digest(subject)}.claim"
        with suppress(OSError):
            if path.read_bytes() == owner.encode():
                path.unlink()

    def set_aside(self, record: object, reason: object) -> None:
        """Keep a record that cannot be delivered where a person can find it."""
        path = self.path / "rejected.log"
        with suppress(OSError):
            if not path.exists() or path.stat().st_size < MAX_REJECTED:
                append_to(path, orjson.dumps({"reason": str(reason), "record": record}) + b"\n", os.O_CREAT)
        self.reject(f"set a record aside in {path}: {reason}")

    def reject(self, message: str) -> None:
        self.rejected += 1
        self.warn_once(message)

    def warn_once(self, message: str) -> None:
        if message not in self._said and len(self._said) < 20:
            self._said.add(message)
            log.warning("ADOC tracking %s", message)


def digest(*parts: str) -> str:
    return sha256("\0".join(parts).encode()).hexdigest()[:16]


def setting(name: str, default: float) -> float:
    text = os.environ.get(name, "").strip()
    with suppress(ValueError):
        if (value := float(text or default)) >= 0:
            return value
    raise ConfigError(f"{name} must be a number, 0 or more, not {text!r}")


def journal_root() -> Path:
    try:
        if not (given := os.environ.get("ADOC_JOURNAL_DIR")):
            from platformdirs import user_state_dir

            given = os.path.join(user_state_dir("adoc-client", appauthor=False), "journal")
        return Path(given).expanduser().absolute()
    except (RuntimeError, OSError):  # There is no home or working folder, so tracking goes on from memory.
        return Path(os.devnull)


def open_file(path: Path, flags: int) -> int:
    descriptor = os.open(path, flags | getattr(os, "O_BINARY", 0), 0o600)
    _descriptors.add(descriptor)
    return descriptor


def close_file(descriptor: int) -> None:
    _descriptors.discard(descriptor)
    with suppress(OSError):
        os.close(descriptor)


def append_to(path: Path, content: bytes, flags: int = 0) -> None:
    descriptor = open_file(path, os.O_WRONLY | os.O_APPEND | flags)
    try:
        os.write(descriptor, content)
    finally:
        close_file(descriptor)


def lock(path: Path) -> int | None:
    """Lock a file if nobody holds it. The system lets go when the process dies, however it dies."""
    descriptor, held = open_file(path, os.O_RDWR | os.O_CREAT), False
    try:
        held = lock_descriptor(descriptor, blocking=False)
    finally:
        if not held:
            close_file(descriptor)
    return descriptor if held else None


def unlock(descriptor: int) -> None:
    with suppress(OSError):
        unlock_descriptor(descriptor)
    close_file(descriptor)


def close_inherited_files() -> None:
    """A forked child that kept its parent's locks would make a dead parent look alive."""
    for descriptor in list(_descriptors):
        close_file(descriptor)
