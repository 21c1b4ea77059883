"""What happens to open blocks and undelivered records when the process exits, is terminated or forks."""

from __future__ import annotations

import atexit
import math
import os
import signal
import sys
import threading
import time

from . import files, waiting
from .account import exporters
from .recorder import Recorder
from .threads import importing

_recorders: dict[Recorder, None] = {}  # those that are open, or that the job is waiting for
_exit_hook_pid: int | None = None


def watch(recorder: Recorder) -> None:
    """End a recorder's blocks if the process exits or is terminated before `forget` is called."""
    _recorders[recorder] = None
    hook_worker_exit()
    _update_sigterm_handler()


def forget(recorder: Recorder) -> None:
    """Stop watching a recorder."""
    _recorders.pop(recorder, None)
    _update_sigterm_handler()


def hook_worker_exit() -> None:
    """Make a `multiprocessing` worker deliver at its exit too, though it does not run atexit's functions."""
    global _exit_hook_pid
    if (util := sys.modules.get("multiprocessing.util")) and _exit_hook_pid != os.getpid():
        _exit_hook_pid = os.getpid()
        util.Finalize(None, _on_exit, exitpriority=0)


def _update_sigterm_handler() -> None:
    """Handle SIGTERM only while it would otherwise kill a process that has blocks to end.

    A Python handler can miss a signal that comes just as an idle worker blocks, and its pool would then hang.
    """
    if threading.current_thread() is threading.main_thread() and os.getpid() != 1:  # Process 1 ignores it by default.
        handler = signal.getsignal(signal.SIGTERM)
        if _recorders and handler is signal.SIG_DFL:
            signal.signal(signal.SIGTERM, _on_sigterm)
        elif not _recorders and handler is _on_sigterm:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _on_sigterm(number: int, _: object) -> None:
    """It stands in for the default action, so it also kills the process when a later handler passes the signal on."""
    signal.signal(number, signal.SIG_DFL)
    try:
        _end_all("The process was terminated (SIGTERM)", limit=waiting.STALL_TIMEOUT, exiting=False)
    finally:
        signal.raise_signal(number)


def _on_exit() -> None:
    _end_all("The process exited before this block ended", limit=math.inf, exiting=True)


def _end_all(reason: str, *, limit: float, exiting: bool) -> None:
    began, recorders = time.monotonic(), list(_recorders)
    _recorders.clear()

    def time_left(flush_timeout: float) -> float:
        return began + min(limit, flush_timeout) - time.monotonic()

    for recorder in recorders:
        recorder.end(time.time(), "aborted", {"error": reason}, exiting=exiting)
    for recorder in recorders:
        recorder.wait(time_left(recorder.account.flush_timeout))
    for exporter in list(exporters.values()):
        exporter.shut_down(time_left(exporter.flush_timeout))


def _before_fork() -> None:
    importing.acquire()
    for recorder in list(_recorders):
        recorder.before_fork()


def _after_fork_in_child() -> None:
    importing.release()
    files.close_inherited_files()
    for exporter in exporters.values():
        exporter.inherited = True
    exporters.clear()
    _recorders.clear()
    _update_sigterm_handler()


atexit.register(_on_exit)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=importing.release, after_in_child=_after_fork_in_child)
