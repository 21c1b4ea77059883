"""What all blocks have in common: how they start, nest, record events and end."""

from __future__ import annotations

import time
from collections.abc import Mapping
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import partial
from typing import Literal, Self, get_args

import orjson

from adoc_api.errors import InvalidInputError

from . import process
from .account import Account
from .recorder import JobSpec, Recorder
from .records import Join, Level, Outcome, RemoteParent, SpanStart
from .values import as_uid

#: The innermost block that the calling code has entered.
current: ContextVar[Block | None] = ContextVar("adoc_span", default=None)
open_runs: set[Block] = set()

_OUTCOMES = get_args(Outcome)


class Block:
    """The base of `TrackedSpan` and `TrackedRun`.

    Attributes:
        uid: The uid that the block was given.
    """

    uid: str
    _maker: Block | None = None  # the block whose method made it
    _context: object = None
    _job: JobSpec | None = None
    _account: Account | None = None
    _state: Literal["new", "open", "ended", "remote"] = "new"
    _outer: Block | None = None  # the block that it was started in
    _previous: Block | None = None  # the block that was current before it
    _recorder: Recorder | None = None  # None if it is not being recorded
    _record: SpanStart | None = None  # None for the outermost block of a journal
    _owns_recorder = False
    _remote: RemoteParent | None = None  # for a block that another process runs
    _detached_recorder: Recorder | None = None

    def start(self) -> Self:
        """Start the block, in code that cannot use `with`. Nothing happens if it is open already.

        Returns:
            The block itself.
        """
        if self._state in ("new", "ended"):
            self._open(time.time())
        return self

    def start_at(self, moment: datetime, /) -> Self:
        """Start the block with a given time, to record work that has already happened.

        Args:
            moment: When the work began. A naive time is local time.

        Returns:
            The block itself, which can then be used in `with`.

        Raises:
            InvalidInputError: `moment` is not a usable datetime, or the block is open already.

        Example:
            job = run.job("load").start_at(began)
            job.end_at(ended, "failed", error="The disk is full")
        """
        if self._state not in ("new", "ended"):
            raise InvalidInputError(f"{self!r} has started already. Call start_at before entering it")
        self._open(_timestamp(moment))
        return self

    def end(self, outcome: Outcome = "succeeded", /, **context: object) -> None:
        """End the block, unless it has ended already. The outermost block of a process then waits for delivery.

        Args:
            outcome: "succeeded", "failed", "aborted" or "skipped".
            **context: Values to send with the end.

        Raises:
            InvalidInputError: The outcome is none of these.
        """
        self._end(time.time(), outcome, context)

    def end_at(self, moment: datetime, outcome: Outcome = "succeeded", /, **context: object) -> None:
        """End the block as `end` does, with a given time.

        Args:
            moment: When the work ended. A naive time is local time.
            outcome: "succeeded", "failed", "aborted" or "skipped".
            **context: Values to send with the end.

        Raises:
            InvalidInputError: `moment` is not a usable datetime, or the outcome is none of these.
        """
        self._end(_timestamp(moment), outcome, context)

    def event(self, uid: str, /, **context: object) -> None:
        """Record an event on this block.

        Args:
            uid: The event's name.
            **context: Values to send with it. They are copied now, and credentials in them are masked.

        Example:
            span.event("copied", rows=1200)
        """
        self._emit(as_uid(uid), time.time(), context, None)

    def event_at(self, moment: datetime, uid: str, level: Level | None = None, /, **context: object) -> None:
        """Record an event as `event` does, with a given time.

        Args:
            moment: When it happened. A naive time is local time.
            uid: The event's name.
            level: "success", "warning", "error" or "skipped". ADOC counts a run's events by this.
            **context: Values to send with it.

        Raises:
            InvalidInputError: `moment` is not a usable datetime, or the level is none of these.
        """
        if level is not None and level not in get_args(Level):
            raise InvalidInputError(f"The level must be 'success', 'warning', 'error' or 'skipped', not {level!r}")
        self._emit(as_uid(uid), _timestamp(moment), context, None, level)

    def log(self, text: object, /, **context: object) -> None:
        """Record a log line on this block.

        Args:
            text: The line, or any value that `str` can show. Credentials in it are masked.
            **context: Values to send with it.
        """
        self._emit("LOG", time.time(), context, "None" if text is None else text)

    def log_at(self, moment: datetime, text: object, /, **context: object) -> None:
        """Record a log line as `log` does, with a given time.

        Args:
            moment: When it was written. A naive time is local time.
            text: The line, or any value that `str` can show.
            **context: Values to send with it.

        Raises:
            InvalidInputError: `moment` is not a usable datetime.
        """
        self._emit("LOG", _timestamp(moment), context, "None" if text is None else text)

    def wait_for_id(self, timeout: float = 5.0) -> int | None:
        """Wait until the run is on the server.

        Args:
            timeout: The longest wait, in seconds.

        Returns:
            The run's id, or None if it has none in time or tracking is off.
        """
        block, deadline = self._nearest_open(), time.monotonic() + timeout
        if (recorder := block._recorder) and recorder.is_delivered_here:
            run_id = recorder.wait_for_id(timeout)
            if run_id or not recorder.export.over:
                return run_id
        if not (block._account and (parent := block._as_remote_parent())):
            return None
        if parent.run_ids:
            return parent.run_ids.run_id
        return block._account.find_run_id(parent.run, deadline - time.monotonic())

    def environ(self) -> dict[str, str]:
        """Return variables for a child command, in which `track` with the same pipeline uid then joins this block.

        Example:
            subprocess.run(["python", "load.py"], env=os.environ | job.environ())
        """
        block = self._nearest_open()
        if block._recorder and block._recorder.is_open:
            block._recorder.journal.share_uids()
        parent = block._as_remote_parent()
        return {"ADOC_RUN": orjson.dumps(parent).decode()} if parent else {}

    def __enter__(self) -> Self:
        if self._state in ("new", "ended"):
            self._open(time.time())
        if (previous := current.get()) is not self:
            self._previous = previous
            current.set(self)
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if recorder := self._leave(error):
            _await_delivery(recorder)

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> None:
        if not (recorder := self._leave(error)):
            return
        from adoc_api.threads import run_blocking

        try:
            await run_blocking(partial(recorder.wait, recorder.account.flush_timeout))
        except RuntimeError:  # Python starts no more threads, or the loop is not asyncio's.
            _await_delivery(recorder)
        finally:
            process.forget(recorder)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.uid!r}>"

    def _open(self, at: float) -> None:
        self._state, self._recorder, self._record, self._owns_recorder = "open", None, None, False
        self._record_start(at)

    def _record_start(self, at: float) -> None:
        if not (outer := _innermost(self._maker)):
            return
        self._outer = outer = outer._nearest_open()
        self._account = outer._account
        if (recorder := outer._recorder) and recorder.is_open:
            self._record = recorder.start_span(outer._record, self.uid, at, self._context, self._job)
            self._recorder = recorder if self._record else None
        elif recorder := outer._join(detached=False):
            process.watch(recorder)
            self._recorder, self._owns_recorder = recorder, True
            self._record = recorder.start_span(None, self.uid, at, self._context, self._job)

    def _end(self, at: float, outcome: Outcome, context: Mapping[str, object]) -> None:
        if outcome not in _OUTCOMES:
            raise InvalidInputError(
                f"The outcome must be 'succeeded', 'failed', 'aborted' or 'skipped', not {outcome!r}"
            )
        if recorder := self._record_end(at, outcome, context):
            _await_delivery(recorder)

    def _leave(self, error: BaseException | None) -> Recorder | None:
        block = current.get()
        while block and block is not self:  # A suspended generator may have left its own block current.
            block = block._previous
        if block:
            current.set(self._previous)
        self._previous = None
        if error is None or (isinstance(error, SystemExit) and error.code in (None, 0)):
            return self._record_end(time.time(), "succeeded", {})
        context = self._recorder.account.sanitizer.exception(error) if self._recorder else {}
        outcome: Outcome = "failed" if isinstance(error, Exception | SystemExit) else "aborted"
        return self._record_end(time.time(), outcome, context)

    def _record_end(self, at: float, outcome: Outcome, context: Mapping[str, object]) -> Recorder | None:
        """Returns the recorder if it has ended too, and the job is to wait for its delivery."""
        if self._state != "open":
            return None
        self._state = "ended"
        if not (recorder := self._recorder) or not recorder.is_open:
            return None
        if self._record:
            recorder.end_span(self._record, at, outcome, context)
            outcome, context = "succeeded", {}
        if not self._owns_recorder:
            return None
        recorder.end(at, outcome, context)
        if recorder.will_wait:
            return recorder
        recorder.leave()
        process.forget(recorder)
        return None

    def _emit(self, uid: str, at: float, context: object, text: object, level: Level | None = None) -> None:
        if not (block := current_block() if self._state == "new" else self):
            return
        block = block._nearest_open()
        if (
            (recorder := block._recorder)
            and recorder.is_open
            and recorder.event(block._record, uid, at, context, text, level)
        ):
            return
        recorder = block._detached_recorder
        while not (recorder and recorder.is_open and recorder.event(None, uid, at, context, text, level)):
            if not (recorder := block._join(detached=True)):
                return
            block._detached_recorder = recorder
            process.hook_worker_exit()

    def _nearest_open(self) -> Block:
        """The nearest block that can still take records, or else the outermost."""
        block = self
        while block._outer and (block._state == "ended" or not block._recorder):
            block = block._outer
        return block

    def _as_remote_parent(self) -> RemoteParent | None:
        return self._recorder.remote_parent(self._record) if self._recorder else self._remote

    def _join(self, *, detached: bool) -> Recorder | None:
        """Start a journal for work inside this block, whose own journal has ended or is another process's."""
        if not (self._account and self._account.enabled):
            return None
        if not (parent := self._as_remote_parent()):  # There was no room for its run.
            self._account.connect()[0].folder.count_dropped()
            return None
        return Recorder.open(self._account, Join(time.time(), parent, worker=True), detached=detached)


def current_block() -> Block | None:
    """Return the block that the calling code is in. In a new thread, that is the run, if only one is open.

    A forked child loses the blocks that it was born in once its parent has left their run, since a pool's worker goes
    on to serve other runs.
    """
    if block := current.get():
        return None if _is_outlived(block) else block
    runs = [run for run in list(open_runs) if not _is_outlived(run)]
    return runs[0] if len(runs) == 1 else None


def _is_outlived(block: Block) -> bool:
    recorder = block._recorder or block._nearest_open()._recorder
    if not (recorder and recorder.has_ended_in_parent):
        return False
    recorder.account.connect()[0].folder.warn_once(
        "records nothing for span(), job(), event() and log() in a worker that has outlived the run in which it was "
        "forked. Pass a block to the worker, and call its methods"
    )
    return True


def _innermost(maker: Block | None) -> Block | None:
    """The block that a new one goes in: its maker, or the innermost block inside that which the code has entered."""
    if maker is None or maker._state == "new":
        return current_block()
    block = innermost = current.get()
    while block and block is not maker:
        block = block._outer
    return innermost if block else maker


def _await_delivery(recorder: Recorder) -> None:
    try:
        recorder.wait(recorder.account.flush_timeout)
    finally:
        process.forget(recorder)


def _timestamp(moment: datetime) -> float:
    try:
        return datetime.fromtimestamp(moment.timestamp(), UTC).timestamp()
    except (AttributeError, TypeError, ValueError, OverflowError, OSError):
        raise InvalidInputError(f"A time must be a datetime that UTC can express, not {moment!r}") from None
