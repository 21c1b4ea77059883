"""The threads of delivery, built so that they work from a signal handler and under gevent."""

from __future__ import annotations

import signal
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

Callback = Callable[[BaseException | None], None]
_Task = tuple[Callable[[], object], Callback]

#: Held while a thread imports, since a child that was forked meanwhile could never finish those imports.
importing = threading.Lock()


class Wakeup:
    """Wakes one waiting thread, like a `threading.Event` that clears itself.

    Unlike an event, `set` takes no lock, so a signal handler can call it whatever it has interrupted. Each wait makes
    its own lock, so it cooperates with gevent whenever that patches `threading`.
    """

    def __init__(self) -> None:
        self._is_set = False
        self._release: Callable[[], None] | None = None

    def set(self) -> None:
        """End the present wait, or else the next."""
        self._is_set = True
        if release := self._release:
            with suppress(RuntimeError):  # It has been released already.
                release()

    def wait(self, seconds: float) -> None:
        """Wait until `set` is called or the time is up. It may also return early, so check what you wait for."""
        if not self._is_set:
            lock = threading.Lock()
            lock.acquire()
            self._release = lock.release
            if not self._is_set:
                lock.acquire(timeout=max(0, seconds))
        self._is_set, self._release = False, None


def start_thread(target: Callable[[], object]) -> bool:
    """Start a daemon thread. Returns False if Python starts none, as when it is exiting."""
    starter = threading.get_native_id()

    def run() -> None:
        # A signal that the system gave to this thread would not wake the main thread, where Python handles it.
        if hasattr(signal, "pthread_sigmask") and threading.get_native_id() != starter:  # A greenlet is no new thread.
            signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals() - _faults())
        target()

    try:
        threading.Thread(target=run, name="adoc-tracking", daemon=True).start()
    except RuntimeError:
        return False
    return True


def _faults() -> set[int]:
    """The signals that report a thread's own crash."""
    return {signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGILL, signal.SIGSEGV}


class WorkerPool:
    """Runs blocking work in threads, and hands each outcome back to the one thread that uses the pool.

    Args:
        on_outcome: Set whenever `collect` has something new.

    Attributes:
        busy: How many pieces of work have been submitted and not collected.
    """

    def __init__(self, on_outcome: Wakeup) -> None:
        self.busy = 0
        self._on_outcome = on_outcome
        self._idle: list[_Worker] = []
        self._outcomes: deque[tuple[_Worker, Callback, BaseException | None]] = deque()

    def has_worker(self) -> bool:
        """Whether a thread is free for `submit`. One is started if need be."""
        if not self._idle and start_thread(partial(self._serve, worker := _Worker())):
            self._idle.append(worker)
        return bool(self._idle)

    def submit(self, work: Callable[[], object], then: Callback) -> None:
        """Run `work` on a free thread. `collect` later calls `then` with its exception, or with None."""
        self.busy += 1
        self._idle.pop().give((work, then))

    def collect(self) -> None:
        """Call back for all the work that has ended."""
        while self._outcomes:
            worker, then, error = self._outcomes.popleft()
            self.busy -= 1
            self._idle.append(worker)
            then(error)

    def retire(self) -> None:
        """End the free threads."""
        while self._idle:
            self._idle.pop().give(None)

    def _serve(self, worker: _Worker) -> None:
        while task := worker.take():
            try:
                task[0]()
            except BaseException as error:
                self._outcomes.append((worker, task[1], error))
            else:
                self._outcomes.append((worker, task[1], None))
            self._on_outcome.set()


class _Worker:
    """The inbox of one thread. None tells the thread to end."""

    def __init__(self) -> None:
        self._tasks: deque[_Task | None] = deque()
        self._wakeup = Wakeup()

    def give(self, task: _Task | None) -> None:
        self._tasks.append(task)
        self._wakeup.set()

    def take(self) -> _Task | None:
        while not self._tasks:
            self._wakeup.wait(60)
        return self._tasks.popleft()
