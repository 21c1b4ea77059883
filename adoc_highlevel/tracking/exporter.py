"""Delivers the journals of one folder in the background.

One thread reads the journals and decides what is sent, so the state of delivery needs no lock. Workers only make
requests, and the job's threads only hand over journals and wait.
"""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from types import ModuleType
from weakref import WeakValueDictionary

from adoc_api import Client, RetryConfig
from adoc_api.errors import AdocError
from adoc_api.preload import prepare_for_threads

from . import ordering
from .backlog import Backlog
from .export import Attempt, Channel, Export
from .failures import Attempts, MissingParent, NotYet, Verdict
from .folder import Folder, group_of, log
from .masking import mask_text
from .plan import Step
from .records import ROOT, Action, Done, End
from .scanner import Scanner
from .threads import Wakeup, WorkerPool, importing, start_thread
from .waiting import Waiter

MAX_IN_FLIGHT = 32
#: These many requests are kept for runs that have none in flight, so that one run cannot hold up another.
RESERVED = 4
#: The most requests for background journals, and the most while a job is waiting for its own.
MAX_BACKGROUND, MAX_BACKGROUND_WHILE_AWAITED = 24, 4
#: While the job writes more records a second than delivery could match, few requests go, to leave it the interpreter.
BURST_RATE, MAX_DURING_BURST = 2000, 4
#: Bytes of one journal's undelivered records that are held in memory, in the foreground and in the background.
WINDOW, BACKGROUND_WINDOW = 2_000_000, 500_000
#: How many ended journals keep their files open while they wait their turn.
MAX_HELD = 32
#: Seconds between looks at the journals, and between the signs of life that other processes look for.
TICK, HEARTBEAT = 0.05, 1.0
#: Seconds until a detached journal is ended, and until idle threads end.
DETACHED_LIFETIME, IDLE_TIMEOUT = 0.5, 2.0
#: Seconds that an exiting process gives the events that are in flight, which would otherwise be sent twice.
DRAIN_TIMEOUT = 0.5


class Exporter:
    """The delivery of one account's journals, for all the clients of this process.

    Attributes:
        sent: How many records this process has delivered.
        wait_at_exit: This process has ended a block without waiting for it.
        flush_timeout: The longest wait for those at exit, in seconds.
        inherited: This process is a forked child, which must leave its parent's exporter alone.
    """

    def __init__(self, folder: Folder) -> None:
        self.folder, self.backlog, self.sent = folder, Backlog(folder), 0
        self.wait_at_exit = self.inherited = False
        self.flush_timeout = 0.0
        self._wakeup, self._running = Wakeup(), threading.Lock()
        self._pool, self._scanner = WorkerPool(self._wakeup), Scanner(folder, self._wakeup)
        self._channels: WeakValueDictionary[object, Channel] = WeakValueDictionary()
        self._last_used: Channel | None = None
        self._last_working: Channel | None = None
        self._left_to_others: deque[Export] = deque()
        self._new_waiters: deque[Waiter] = deque()
        self._waiters: list[Waiter] = []
        self._notes: dict[Export, list[Done]] = {}
        self._background_in_flight = self._events_in_flight = 0
        self._exiting = self._in_burst = False
        self._recorded = 0
        self._flushed_at = self._progress_at = self._ticked_at = self._heartbeat_at = -math.inf

    # The job's side

    def channel(self, api: Client) -> Channel:
        """Return the channel of a client. Clients with the same keys and settings share one."""
        return self._channels.setdefault(api.connection_key, Channel(api.with_retry(RetryConfig(max_attempts=1))))

    def add(self, export: Export, *, hurry: bool) -> None:
        """Take on a new journal. One without a channel is left for another process to deliver."""
        if export.channel:
            self.backlog.add(export)
        else:
            self._left_to_others.append(export)
        self.start(export.channel)
        if hurry:
            self._wakeup.set()

    def start(self, channel: Channel | None) -> bool:
        """Make sure that the exporter's thread runs. Returns False if Python starts none."""
        if channel and channel is not self._last_used:
            prepare_for_threads()
            self._last_used = channel
        if self._running.acquire(blocking=False) and not start_thread(self._run):
            self._running.release()
            return False
        return True

    def leave(self, export: Export) -> None:
        """Note that the job does not wait for a journal that it has ended."""
        self.wait_at_exit = True
        if len(self.backlog.own) > MAX_HELD and export.channel:
            export.journal.close_if_unread()

    def wait(
        self,
        until: Callable[[], bool],
        channel: Channel,
        timeout: float,
        *,
        export: Export | None = None,
        persist: bool = False,
    ) -> bool:
        """Wait for a condition, and return whether it came true. `Waiter` describes the arguments."""
        waiter = Waiter(until, channel, export, time.monotonic(), persist)
        self._new_waiters.append(waiter)
        try:
            if not self.start(channel):
                self._warn_behind(channel, "Python would start no thread")
                return False
            self._wakeup.set()
            while waiter.reached is None and (left := waiter.began_at + timeout - time.monotonic()) > 0:
                waiter.wakeup.wait(min(left, 0.25))
        finally:
            waiter.reached = bool(waiter.reached)
        if not waiter.reached and (channel.health.error or not persist):
            self._warn_behind(channel)
        return waiter.reached

    def flush(self, channel: Channel, timeout: float, *, persist: bool, counting_timeout: float) -> int:
        """Wait until nothing is pending in the folder, and return how many records of other processes still are."""
        self._flushed_at = began = time.monotonic()
        self._exiting, others = False, 0

        def counted() -> bool:
            nonlocal others
            listed = self._scanner.listed_from >= began and not self._scanner.found and not self.backlog.has_uncounted
            others = self.backlog.others_pending()
            return listed

        def delivered() -> bool:
            loaded = self.backlog.loaded.values()
            return counted() and not self.backlog.has_waiting and not any(export.pending for export in loaded)

        self.wait(counted, channel, counting_timeout, persist=True)  # However short the timeout, count what is there.
        if not self.wait(delivered, channel, timeout - (time.monotonic() - began), persist=persist):
            self.wait(counted, channel, counting_timeout, persist=True)
        return others

    def shut_down(self, timeout: float) -> None:
        """Give the blocks that nobody waited for their wait, and let the events that are in flight arrive."""
        if not (channel := self._last_used):
            return
        if self.wait_at_exit and self.backlog.own and timeout > 0:
            self.wait(lambda: not self.backlog.own_pending(), channel, timeout)
        self._exiting, self.wait_at_exit = True, False
        deadline = time.monotonic() + min(timeout, DRAIN_TIMEOUT)
        while (
            (self._events_in_flight or self._notes) and not channel.health.known_outage and time.monotonic() < deadline
        ):
            time.sleep(0.005)

    # The exporter's thread

    def _run(self) -> None:
        active_at = time.monotonic()
        self._pool.has_worker()  # Now, since Python starts no thread once it is exiting.
        while True:
            try:
                self._turn(now := time.monotonic())
            except Exception as error:
                self.folder.warn_once(f"met an unexpected error: {error!r}")
                time.sleep(TICK)
            if self._has_work():
                active_at = now
            elif now - active_at > IDLE_TIMEOUT:
                self._pool.retire()
                self._running.release()
                if not (self._has_work() and self._running.acquire(blocking=False)):
                    return
            self._wakeup.wait(TICK)

    def _has_work(self) -> bool:
        waiting = self._new_waiters or self._waiters or self._left_to_others or self.backlog.has_waiting
        return bool(waiting or self.backlog.loaded or self._pool.busy)

    def _turn(self, now: float) -> None:
        self._pool.collect()
        self._write_notes()
        self.backlog.take_added()
        eager = bool(self._new_waiters or self._scanner.found)
        self._accept_waiters()
        self._in_burst |= self.folder.recorded - self._recorded > BURST_RATE * TICK  # It cannot wait for the next tick.
        for export in list(self.backlog.loaded.values()):
            eager |= self._read(export)
        if eager or now >= self._ticked_at + TICK:
            self._tick(now)
        if self._last_used:
            self._dispatch(now)
        self._answer_waiters(now)

    def _tick(self, now: float) -> None:
        """The chores that need not follow every request."""
        recorded = self.folder.recorded
        self._in_burst = recorded - self._recorded > BURST_RATE * max(now - self._ticked_at, TICK / 10)
        self._ticked_at, self._recorded = now, recorded
        held = [*self.backlog.loaded.values(), *self._left_to_others.copy()]
        for export in held:
            if export.detached:
                self._end_detached(export)
            if not export.plan and export.journal.ended_at is not None:
                export.journal.close()
                self._left_to_others.remove(export)
        if now >= self._heartbeat_at + HEARTBEAT:
            self._heartbeat_at = now
            for export in held:
                if group_of(export.journal.name) and not export.journal.closed:
                    export.journal.touch()
        if self._last_used:
            self._scanner.scan(now, wanted_from=self._flushed_at)
            while self._scanner.found:
                self.backlog.add_found(self._scanner.found.popleft())
            self.backlog.fill(now, rotate=not self._background_channel().health.is_down)
            if self.backlog.has_uncounted and self._waiters:
                self._ticked_at = -math.inf
                self._wakeup.set()

    def _end_detached(self, export: Export) -> None:
        journal = export.journal
        if (self._waiters or time.time() > journal.created_at + DETACHED_LIFETIME) and journal.lock.acquire(False):
            try:
                journal.append(End(ROOT, time.time(), "succeeded"))
            finally:
                journal.lock.release()

    def _read(self, export: Export) -> bool:
        """Add a journal's new records to its plan. Returns True if the journal is finished with."""
        journal, plan = export.journal, export.plan
        assert plan
        try:
            if journal.has_unread:
                window = WINDOW if export.is_foreground and not self._must_hold_back else BACKGROUND_WINDOW
                while plan.size < window and (found := journal.take()):
                    plan.add(*found)
        except (OSError, LookupError, TypeError, AttributeError) as error:
            if not export.in_flight:
                self.backlog.give_up(export, f"it cannot be read ({error!r})")
            return False
        if plan.finished:
            self.backlog.remove(export)
            return True
        if journal.needs_compacting(plan.live_size) and plan.can_compact:
            journal.compact(plan.live_entries())
        return False

    def _write_notes(self) -> None:
        for export, notes in self._notes.items():
            assert export.plan
            if not export.plan.finished:
                export.journal.add_notes(notes)
        self._notes.clear()

    # Sending

    def _dispatch(self, now: float) -> None:
        """The exports take turns, and those in the foreground go first."""
        foreground: list[Export] = []
        background: list[Export] = []
        for export in self.backlog.loaded.values():
            assert export.plan
            if now >= export.not_before and export.plan.has_step(now):
                (foreground if export.is_foreground else background).append(export)
        for exports, is_background in ((foreground, False), (background, True)):
            turns = deque(exports)
            while turns and self._pool.busy < MAX_IN_FLIGHT:
                if self._send_next(export := turns.popleft(), now, is_background):
                    turns.append(export)
                    self.backlog.loaded[export.journal.name] = self.backlog.loaded.pop(export.journal.name)

    def _send_next(self, export: Export, now: float, is_background: bool) -> bool:
        channel, plan = export.channel, export.plan
        if not channel or (is_background and channel.health.is_down):
            channel = self._background_channel()
        assert plan
        if not (self._has_room(export, is_background) and channel.health.allows(channel.in_flight, now)):
            return False
        if not self._pool.has_worker():
            return False
        if channel.health.needs_probe and not channel.probing:
            channel.probing = True
            self._submit(channel, lambda sender: sender.probe(channel.api), partial(self._probed, channel), now)
            return True
        while (step := plan.next_step(now)) and self._must_wait(export, step):
            plan.delay(step, now + TICK / 5)
        if not step:
            return False
        attempt = Attempt(export, step, channel, now)
        export.in_flight += 1
        self._background_in_flight += is_background
        self._events_in_flight += step.action is Action.SEND_EVENT
        then = partial(self._attempted, attempt, is_background)
        self._submit(channel, lambda sender: sender.Sender(attempt).send(), then, now)
        return True

    @property
    def _must_hold_back(self) -> bool:
        """Whether the job needs the interpreter more than it needs delivery."""
        return self._in_burst and not self._waiters

    def _has_room(self, export: Export, is_background: bool) -> bool:
        if self._must_hold_back and self._pool.busy >= MAX_DURING_BURST:
            return False
        if is_background:
            awaited = any(waiter.export for waiter in self._waiters)
            limit = 0 if self._exiting else MAX_BACKGROUND_WHILE_AWAITED if awaited else MAX_BACKGROUND
            if self._background_in_flight >= limit:
                return False
        return self._pool.busy < MAX_IN_FLIGHT - (RESERVED if export.in_flight or is_background else 0)

    def _must_wait(self, export: Export, step: Step) -> bool:
        if step.action not in (Action.START_RUN, Action.END_SPAN):
            return False
        if ordering.needs_group(export, step) and (not self._scanner.format_1_listed or self._scanner.found):
            self._scanner.format_1_wanted = True  # Those lie outside their group's subfolder.
            return True
        return ordering.must_wait(self.backlog, export, step)

    def _background_channel(self) -> Channel:
        """The last one that worked, unless it has stopped working. Then the one that was last used gets its chance."""
        assert self._last_used
        working = self._last_working
        return working if working and not working.health.is_down else self._last_used

    def _submit(
        self,
        channel: Channel,
        work: Callable[[ModuleType], object],
        then: Callable[[BaseException | None], None],
        now: float,
    ) -> None:
        channel.in_flight, channel.sent_at = channel.in_flight + 1, now
        self._pool.submit(lambda: work(_load_sender(channel)), then)

    def _probed(self, channel: Channel, error: BaseException | None) -> None:
        channel.in_flight, channel.probing = channel.in_flight - 1, False
        if not error:
            channel.health.succeeded(time.monotonic())
            return
        channel.health.probe_failed(error, time.monotonic(), awaited=bool(self._waiters))
        if channel.health.failed_probes == 4:
            self._warn_behind(channel)

    def _attempted(self, attempt: Attempt, is_background: bool, error: BaseException | None) -> None:
        export, step, health, now = attempt.export, attempt.step, attempt.channel.health, time.monotonic()
        export.in_flight -= 1
        attempt.channel.in_flight -= 1
        self._background_in_flight -= is_background
        self._events_in_flight -= step.action is Action.SEND_EVENT
        assert export.plan
        if error:
            attempts = step.owner.attempts = step.owner.attempts or Attempts(now)
            verdict = attempts.judge(error, step.action, time.time() - export.plan.root.run.since, health, now)
            if verdict is not Verdict.SET_ASIDE:
                export.plan.retry(step, now + attempts.pause(error, step.action), overdue=verdict is Verdict.OVERDUE)
                return
            step.result.refused = True
        elif attempt.answered:
            health.succeeded(now)
            self._last_working = attempt.channel
            if attempt.wrote:
                health.wrote(step.action, attempt.began_at)
        self._progress_at = now
        export.note_progress(now)
        if step.action is Action.MAKE_AHEAD:
            export.plan.complete(step)
        else:
            self._complete(export, step, error or attempt.refusal)

    def _complete(self, export: Export, step: Step, refusal: BaseException | None) -> None:
        journal, plan = export.journal, export.plan
        assert plan
        if refusal and not (isinstance(refusal, MissingParent) and step.action is Action.START_ROOT):
            self.folder.set_aside(step.record, self._describe(refusal))
        self.sent += step.is_counted and not step.result.refused
        journal.release_memory(step.size)
        plan.complete(step)
        self._notes.setdefault(export, []).append(step.result)
        export.end_delivered |= step.action is Action.END_RUN
        if step.action is Action.START_RUN and ordering.needs_group(export, step):
            self.folder.mark(journal.name, "started")
        elif step.action is Action.END_RUN and group_of(journal.name) and not plan.finished:
            self.folder.mark(journal.name, "delivered")

    # Waiters

    def _accept_waiters(self) -> None:
        while self._new_waiters:
            self._waiters.append(waiter := self._new_waiters.popleft())
            waiter.channel.health.paused_until = -math.inf
            if waiter.export:
                waiter.export.waiters += 1
                if not waiter.export.over and self.backlog.load(waiter.export.journal.name) is not waiter.export:
                    waiter.export.over = True  # It had been left on the disk.

    def _answer_waiters(self, now: float) -> None:
        for waiter in list(self._waiters):
            if waiter.reached is None:
                if waiter.until():
                    waiter.reached = True
                elif waiter.has_stalled(self._progress_at, now):
                    health = waiter.channel.health
                    health.known_outage |= health.is_down or health.succeeded_at < now - 1
                    waiter.reached = False
                else:
                    continue
            self._waiters.remove(waiter)
            if waiter.export:
                waiter.export.waiters -= 1
            waiter.wakeup.set()

    def _warn_behind(self, channel: Channel, reason: str | None = None) -> None:
        if not channel.health.warned:
            channel.health.warned, error = True, channel.health.error
            log.warning(
                "ADOC tracking is behind (%s). The job goes on. Undelivered records wait in %s until the server "
                "takes them, from this process, the next tracked job or `adoc flush`",
                reason or (self._describe(error) if error else "delivery is taking longer than the job may wait"),
                self.folder.path,
            )

    def _describe(self, error: BaseException) -> str:
        text = str(error) if isinstance(error, AdocError | NotYet | MissingParent) else repr(error)
        return mask_text(self._background_channel().api.redact(text[:2000]))


def _load_sender(channel: Channel) -> ModuleType:
    """Import all that requests need. A worker pays for this, and not the job."""
    if not channel.prepared:
        with importing:
            from . import sender

            sender.prepare(channel.api)
            channel.prepared = True
    from . import sender

    return sender
