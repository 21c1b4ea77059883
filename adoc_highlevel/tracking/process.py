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
    is_main = threading.current_thread() is threading.main_thread()
    if is_main and os.getpid() != 1 and signal.getsignal(signal.SIGTERM) is signal.SIG_DFL:  # Process 1 ignores it.
        signal.signal(signal.SIGTERM, _END_BLOCKS_FIRST if _recorders else signal.SIG_DFL)


class _DefaultAction(int):
    """A handler that ends the open blocks and then takes the default action.

    It equals SIG_DFL, so that is what `signal.signal` and `signal.getsignal` report to the program. A plain function
    would be called by any handler that chains to the previous one, and could not know whether that handler means to
    end the process or to carry on.
    """

    def __int__(self) -> int:
        raise TypeError("not a number")  # Otherwise `signal.signal` would install SIG_DFL itself.

    def __call__(self, number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        try:
            _end_all("The process was terminated (SIGTERM)", limit=waiting.STALL_TIMEOUT, exiting=False)
        finally:
            signal.raise_signal(number)


_END_BLOCKS_FIRST = _DefaultAction(signal.SIG_DFL)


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
