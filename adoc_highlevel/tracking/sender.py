"""The background threads that deliver journals. One thread decides; the workers only make requests."""

from __future__ import annotations

import math
import os
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from adoc_api import Client, RetryConfig
from adoc_api.errors import AuthenticationError, CertificateError

from .backlog import Backlog
from .folder import Folder, log
from .plan import REFUSALS, SETTLE, NotYet, Plan, Step

if TYPE_CHECKING:
    import httpx

    from .courier import Courier

MAX_IN_FLIGHT = 32
TICK = 0.05
PATIENCE = 5.0  # Seconds that a job waits while nothing is being delivered.
FIRST_PAUSE = 0.05
MAX_STRIKES = 10
HOUR, WEEK = 3600, 7 * 86400

#: Held while a worker imports, since a child that was forked meanwhile could never finish those imports.
loading = threading.Lock()


class Sender:
    def __init__(self, folder: Folder, api: Client | None) -> None:
        """Without `api`, journals are left in the folder for a process that has keys."""
        self.folder, self.backlog, self.sent = folder, Backlog(folder, delivers=api is not None), 0
        self.api = api
        self._guard = threading.RLock()
        self._running = False
        self._inbox: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._work: SimpleQueue[tuple[Plan, Step] | None] = SimpleQueue()
        self._waiters: deque[tuple[Callable[[], bool], threading.Event]] = deque()
        self._workers = self._in_flight = self._failures = 0
        self._paused_until = self._retry_after = self._asked_at = self._failed_at = self._progress_at = 0.0
        self._answered_at = 0.0  # when a record that takes several requests last got one further
        self._warned_at = -math.inf
        self._trouble: object = None
        self._hopeless = False  # A job has waited in vain since the last delivery.

    def add(self, plan: Plan) -> None:
        self.backlog.own.add(plan)
        self._post(partial(self.backlog.plans.append, plan))

    def wait(self, until: Callable[[], bool], timeout: float, *, persist: bool = False) -> bool:
        """Wait for a condition. Unless told to `persist`, a job waits out PATIENCE only once in an outage."""
        done, began = threading.Event(), time.monotonic()
        if not self._post(partial(self._add_waiter, until, done)):
            self._trouble = "Python would start no thread"
            self._warn()
            return False
        try:
            while not done.wait(0.005):
                now = time.monotonic()
                in_vain = self._in_vain(began, now)
                if now - began >= timeout or (in_vain and not persist):
                    self._hopeless |= in_vain
                    if self._trouble or not persist:
                        self._warn()
                    return False
            return True
        finally:
            done.set()

    def _in_vain(self, began: float, now: float) -> bool:
        if not self._hopeless:
            return now - max(began, self._progress_at, self._answered_at) > PATIENCE
        # The server gets one short chance to show that it is back.
        since = self._asked_at if self._in_flight else began
        return self._failed_at > began or max(now - since, self._retry_after - now) > PATIENCE / 5

    def _post(self, message: Callable[[], object]) -> bool:
        with self._guard:
            self._inbox.put(message)
            if not self._running:
                self._running = _start(self._run)
            return self._running

    def _add_waiter(self, until: Callable[[], bool], done: threading.Event) -> None:
        self._waiters.append((until, done))
        self._paused_until = 0
        self.backlog.scan()

    def _run(self) -> None:
        self._workers = 0
        self._add_worker()  # Now, since Python starts no thread once it is exiting.
        while True:
            try:
                self._turn()
            except Exception as error:
                self.folder.warn_once(f"met an unexpected error: {error!r}")
                time.sleep(TICK)
            if not (self.backlog.plans or self._waiters or self._in_flight):
                with self._guard:
                    if self._inbox.empty():
                        for _ in range(self._workers):
                            self._work.put(None)
                        self._running, self._work = False, SimpleQueue()
                        return

    def _turn(self) -> None:
        with suppress(Empty):
            self._inbox.get(timeout=TICK)()
            for _ in range(self._inbox.qsize()):
                self._inbox.get_nowait()()
        self.backlog.refresh()
        while (
            time.monotonic() >= max(self._paused_until, self._retry_after)
            and self._in_flight < (1 if self._failures > 1 else MAX_IN_FLIGHT)
            and (work := self.backlog.next_step())
        ):
            work[0].in_flight += 1
            self._in_flight += 1
            if self._workers < self._in_flight:
                self._add_worker()
            self._asked_at = time.monotonic()
            self._work.put(work)
        for waiter in list(self._waiters):
            until, done = waiter
            if done.is_set() or until():
                self._waiters.remove(waiter)
                done.set()

    def _add_worker(self) -> None:
        self._workers += _start(partial(self._serve, self._work))

    def _serve(self, work: SimpleQueue[tuple[Plan, Step] | None]) -> None:
        loaded = None
        while (item := work.get()) and (api := self.api):
            try:
                if api is not loaded:
                    courier, loaded = _load(api), api
                courier(self._client_for(api, item[1]), *item).deliver()
            except Exception as error:
                self._inbox.put(partial(self._finish, *item, error))
            else:
                self._inbox.put(partial(self._finish, *item, None))

    def _client_for(self, api: Client, step: Step) -> Client:
        """One that leaves retries to us and shows us each request, so that a slow server does not look down."""

        def authorize(request: httpx.Request) -> None:
            if step.asked and not (step.failures or step.misses):
                self._answered_at = time.monotonic()
            step.asked = True
            api.authorize(request)

        client = api.with_retry(RetryConfig(max_attempts=1))
        client.authorize = authorize  # type: ignore[method-assign]
        return client

    def _finish(self, plan: Plan, step: Step, error: Exception | None) -> None:
        self._in_flight -= 1
        plan.in_flight -= 1
        if error and not _is_final(error, step):
            self._retry(plan, step, error)
            return
        if error:
            plan.journal.note(step.record, rejected=True, id=step.block.get("id"))  # Its contents go to its parent.
            self.folder.set_aside(step.record, error)
        else:
            self.sent += 1
        plan.complete(step)
        if not step.asked:  # It needed no request, so it says nothing about the server.
            return
        if plan.journal.adopted:
            self.backlog.moved_at = time.monotonic()
        plan.failures = self._failures = 0
        self._progress_at, self._paused_until, self._trouble, self._hopeless = time.monotonic(), 0, None, False

    def _retry(self, plan: Plan, step: Step, error: Exception) -> None:
        if isinstance(error, NotYet):
            step.misses += 1
            plan.defer(step, TICK * min(step.misses, 10) if step.misses < 100 else PATIENCE)
            return
        step.failures += 1
        plan.failures += 1
        if getattr(error, "status", None) == 500 and self._progress_at > step.failed_at:  # Others are getting through.
            plan.journal.note(step.record, strikes=step.record.get("strikes", 0) + 1)
        unsure = step.record["kind"] != "event" and getattr(error, "may_have_arrived", False)
        plan.defer(step, max(SETTLE if unsure else 0, FIRST_PAUSE * min(step.failures - 1, 10)))
        now = step.failed_at = self._failed_at = time.monotonic()
        if now >= self._paused_until:  # Requests that fail together count once.
            self._failures += 1
            pause = min(FIRST_PAUSE * 2 ** min(self._failures - 1, 20), PATIENCE / 10 if self._waiters else PATIENCE)
            self._paused_until = now + pause * (1 + os.urandom(1)[0] / 255) / 2  # The job's `random` is left alone.
        self._retry_after = max(self._retry_after, now + min(getattr(error, "retry_after", None) or 0, HOUR))
        self._trouble = error
        self._hopeless |= isinstance(error, AuthenticationError | CertificateError)
        if self._failures == 4 and now > self._warned_at + 60:
            self._warn()

    def _warn(self) -> None:
        if self._warned_at < self._progress_at or self._warned_at == -math.inf:
            self._warned_at = time.monotonic()
            log.warning(
                "ADOC tracking is behind (%s). The job goes on. Undelivered records wait in %s until the server "
                "takes them, from this process, the next tracked job or `adoc flush`",
                self._trouble or "delivery is taking longer than the job may wait",
                self.folder.path,
            )


def _load(api: Client) -> type[Courier]:
    """Import all that delivery needs. A worker pays for this, and not the job."""
    with loading:
        from .courier import Courier

        Courier.prepare(api)
    return Courier


def _is_final(error: Exception, step: Step) -> bool:
    """Whether the fault lies with the record, and not with the server, the network or the settings."""
    status, age = getattr(error, "status", None), float(time.time() - step.record["at"])
    if isinstance(error, NotYet):
        return age > WEEK
    if status == 500:
        return step.record.get("strikes", 0) >= MAX_STRIKES and age > HOUR
    return status in REFUSALS or isinstance(error, ValueError | LookupError | TypeError | AttributeError)


def _start(target: Callable[[], None]) -> bool:
    try:
        threading.Thread(target=target, name="adoc-tracking", daemon=True).start()
    except RuntimeError:
        return False
    return True
