"""Private files and their locks. Every descriptor is remembered, so that a forked child can close them all."""

import os
from contextlib import suppress

import portalocker

_BINARY = getattr(os, "O_BINARY", 0)
_LOCK_OR_FAIL = portalocker.LockFlags.EXCLUSIVE | portalocker.LockFlags.NON_BLOCKING
_descriptors: set[int] = set()


def open_file(path: str, flags: int) -> int:
    """Open a file. A new one can be read by its owner only."""
    descriptor = os.open(path, flags | _BINARY, 0o600)
    _descriptors.add(descriptor)
    return descriptor


def close_file(descriptor: int) -> None:
    """Close a file, which also unlocks it. Nothing happens if it is not open."""
    if descriptor in _descriptors:
        _descriptors.discard(descriptor)
        with suppress(OSError):
            os.close(descriptor)


def write_all(descriptor: int, content: bytes) -> None:
    """Write in one call, so that the lines of two writers never mix. Raises OSError if not all of it fits."""
    if os.write(descriptor, content) < len(content):
        raise OSError("no space is left")


def append_to(path: str, content: bytes, flags: int = 0) -> None:
    """Add to the end of a file. `flags` are added to those of `os.open`."""
    descriptor = open_file(path, os.O_WRONLY | os.O_APPEND | flags)
    try:
        write_all(descriptor, content)
    finally:
        close_file(descriptor)


def open_locked(path: str) -> int | None:
    """Open or create a file and lock it, or return None if it is locked already.

    The system unlocks it when the process dies, however it dies.
    """
    descriptor = open_file(path, os.O_RDWR | os.O_CREAT)
    try:
        portalocker.lock(descriptor, _LOCK_OR_FAIL)
    except portalocker.LockException as error:
        close_file(descriptor)
        if isinstance(error, portalocker.AlreadyLocked):
            return None
        raise OSError(f"files cannot be locked there: {error}") from error
    return descriptor


def remove(path: str) -> None:
    """Delete a file if that is possible."""
    with suppress(OSError):
        os.unlink(path)


def modified_at(path: str) -> float | None:
    """Return when a file was last changed, or None if there is none."""
    try:
        return os.stat(path).st_mtime
    except OSError:
        return None


def close_inherited_files() -> None:
    """Call this in a forked child, whose copies of its parent's locks would make a dead parent look alive."""
    for descriptor in list(_descriptors):
        close_file(descriptor)
