"""What happens to open blocks and undelivered records when the process exits, is terminated or forks."""

from __future__ import annotations

import atexit
import os
import signal
import sys
import threading
import time
from typing import TYPE_CHECKING

from .folder import close_inherited_files
from .sender import PATIENCE, loading

if TYPE_CHECKING:
    from .recorder import Recorder

_recorders: dict[Recorder, None] = {}  # those that are open, or that the job has not waited for
_finalized_in: int | None = None


def watch(recorder: Recorder) -> None:
    global _finalized_in
    _recorders[recorder] = None
    if _finalized_in != os.getpid() and (util := sys.modules.get("multiprocessing.util")):
        _finalized_in = os.getpid()
        util.Finalize(None, _on_exit, exitpriority=0)  # A worker process does not run atexit's functions.
    tidy()


def watched() -> list[Recorder]:
    return list(_recorders)


def tidy() -> None:
    """Forget what is over, and handle SIGTERM only while it would otherwise kill a process with blocks to end."""
    for recorder in watched():
        if recorder.plan.awaited or recorder.plan.finished:
            _recorders.pop(recorder, None)
    if threading.current_thread() is threading.main_thread() and os.getpid() != 1:  # Process 1 ignores it by default.
        handler = signal.getsignal(signal.SIGTERM)
        # A Python handler can miss a signal that comes just as an idle worker blocks, and its pool would then hang.
        needed = any(not recorder.plan.passing for recorder in watched())
        if needed and handler is signal.SIG_DFL:
            signal.signal(signal.SIGTERM, _on_sigterm)
        elif not needed and handler is _on_sigterm:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _on_sigterm(number: int, _: object) -> None:
    if signal.getsignal(number) is not _on_sigterm:
        return  # The job's own handler took over and passes the signal on, but it decides what happens.
    signal.signal(number, signal.SIG_DFL)
    try:
        _end_all("The process was terminated (SIGTERM)", limit=PATIENCE, keep_open=False)
    finally:
        signal.raise_signal(number)


def _on_exit() -> None:
    _end_all("The process exited before this block ended", limit=float("inf"), keep_open=True)


def _end_all(reason: str, *, limit: float, keep_open: bool) -> None:
    began, recorders = time.monotonic(), [recorder for recorder in watched() if not recorder.plan.awaited]
    for recorder in recorders:
        if recorder.plan.passing:
            recorder.end(recorder.root, "succeeded", None)
        else:
            recorder.end(recorder.root, "aborted", {"error": reason}, keep_open=keep_open)
    for recorder in recorders:
        if not recorder.plan.finished and (left := min(limit, recorder.tracker.timeout) + began - time.monotonic()) > 0:
            recorder.wait(left)


def _after_fork() -> None:
    loading.release()
    close_inherited_files()
    _recorders.clear()
    tidy()


atexit.register(_on_exit)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=loading.acquire, after_in_parent=loading.release, after_in_child=_after_fork)
