"""Runs, jobs and spans as with-blocks and decorators."""

from __future__ import annotations

import os
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar, Unpack, cast

import orjson

from adoc_api.errors import InvalidInputError

from .._core.arguments import check_options
from .._core.jsonable import as_text
from . import gates, process
from .current import current
from .decorator import decorate
from .folder import digest
from .journal import REQUIRED, Record
from .options import JobOptions, TrackOptions
from .recorder import Purpose, Recorder, as_uid, described, shorten
from .sender import PATIENCE

if TYPE_CHECKING:
    from .. import QualityReport
    from .tracker import Tracker

F = TypeVar("F", bound=Callable[..., Any])
Outcome = Literal["succeeded", "failed", "aborted"]

_open_runs: set[TrackedRun] = set()


class TrackedSpan:
    """A span or a job. Use it in `with` or `async with`, as a decorator, or through `start` and `end`."""

    def __init__(
        self, maker: TrackedSpan | None, uid: str, context: object = None, job: JobOptions | None = None
    ) -> None:
        self.uid = as_uid(uid)
        if job:  # A decorator reads them at each call.
            job = cast(JobOptions, {name: list(one) if isinstance(one, Iterator) else one for name, one in job.items()})
        self._maker, self._context, self._job = maker, context, job
        self._tracker: Tracker | None = maker._tracker if maker else None
        self._state: Literal["new", "open", "ended", "foreign"] = "new"
        self._outer: TrackedSpan | None = None
        self._previous: TrackedSpan | None = None
        self._recorder: Recorder | None = None  # None if the block is not being recorded
        self._record: Record = {}
        self._address: Record | None = None  # of a block that another process runs
        self._owns_recorder = False
        self._passing: Recorder | None = None

    def job(self, uid: str, **options: Unpack[JobOptions]) -> TrackedSpan:
        """A node of the pipeline's lineage, with a span that times it."""
        check_options("job()", options, JobOptions)
        return TrackedSpan(self, uid, job=options)

    def span(self, uid: str, /, **context: object) -> TrackedSpan:
        """A span under this block, or under the innermost block inside it that the calling code has entered."""
        return TrackedSpan(self, uid, context)

    def event(self, uid: str, /, **context: object) -> None:
        self._emit(as_uid(uid), context, None)

    def log(self, text: object, /, **context: object) -> None:
        self._emit("LOG", context, as_text(text))

    def gate(self, *policies: Any, **options: Any) -> QualityReport:
        """The client's `gate`, linked to this run and recorded as a span."""
        with self.span("gate") as span:
            return gates.run(span, policies, options)

    async def gate_async(self, *policies: Any, **options: Any) -> QualityReport:
        """`gate` for coroutines."""
        async with self.span("gate") as span:
            return await gates.run_async(span, policies, options)

    def wait_for_id(self, timeout: float = PATIENCE) -> int | None:
        """The run's id on the server, or None if it has none in time."""
        block = self._anchor()
        if not (recorder := block._recorder) or recorder.pid != os.getpid():
            recorder = block._new_recorder("lookup")
        return recorder.wait_for_id(timeout) if recorder else None

    def environ(self) -> dict[str, str]:
        """Variables for a child process, in which `track` with the same pipeline uid then joins this block."""
        address = self._anchor()._locate()
        return {"ADOC_RUN": orjson.dumps(address).decode()} if address else {}

    def start(self) -> Self:
        if self._state in ("new", "ended"):
            self._state, self._recorder, self._owns_recorder = "open", None, False
            self._begin()
        return self

    def end(self, outcome: Outcome = "succeeded", /, **context: object) -> None:
        """End the block, once. The outermost block of a process then waits for delivery."""
        if outcome not in ("succeeded", "failed", "aborted"):
            raise InvalidInputError(f"The outcome must be 'succeeded', 'failed' or 'aborted', not {outcome!r}")
        if recorder := self._finish(outcome, context):
            try:
                recorder.wait(recorder.tracker.timeout)
            finally:
                process.tidy()

    def __enter__(self) -> Self:
        self.start()
        if current.get() is not self:
            self._previous = current.get()
            current.set(self)
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        outcome, context = self._leave(error)
        self.end(outcome, **context)

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> None:
        if recorder := self._finish(*self._leave(error)):
            from asyncio import to_thread

            try:
                await to_thread(recorder.wait, recorder.tracker.timeout)
            except RuntimeError:  # The main thread has ended, or the loop is not asyncio's.
                recorder.wait(recorder.tracker.timeout)
            finally:
                process.tidy()

    def __call__(self, function: F) -> F:
        """Each call of the function is a new block."""
        return decorate(function, self._again)

    def __reduce__(self) -> tuple[Any, ...]:
        if self._state == "new":  # A decorated function is being sent to a worker.
            return TrackedSpan, (self._maker, self.uid, self._context, self._job)
        return _arrive, (self.uid, self._tracker, self._anchor()._locate())

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.uid!r}>"

    def _again(self) -> TrackedSpan:
        return TrackedSpan(self._maker, self.uid, self._context, self._job)

    def _begin(self) -> None:
        if not (outer := _innermost(self._maker)):
            return
        self._outer = outer = outer._anchor()
        self._tracker = outer._tracker
        if (recorder := outer._recorder) and recorder.is_open:
            parent = outer._record["key"]
        elif recorder := outer._new_recorder("block"):
            parent, self._owns_recorder = 0, True
        else:
            return
        record = recorder.span(parent, self.uid, self._context, self._job)
        if record or self._owns_recorder:
            self._recorder, self._record = recorder, record or recorder.root

    def _leave(self, error: BaseException | None) -> tuple[Outcome, dict[str, object]]:
        block = current.get()
        while block and block is not self:  # A suspended generator may have left its own block current.
            block = block._previous
        if block:
            current.set(self._previous)
        self._previous = None
        return _outcome(error)

    def _finish(self, outcome: Outcome, context: Mapping[str, object]) -> Recorder | None:
        """Record the end, and give the recorder if it has ended too."""
        if self._state != "open":
            return None
        self._state = "ended"
        if not (recorder := self._recorder) or not recorder.is_open:
            return None
        recorder.end(self._record, outcome, context)
        if not self._owns_recorder:
            return None
        recorder.end(recorder.root, "succeeded", None)
        return recorder

    def _emit(self, uid: str, context: object, text: str | None) -> None:
        if not (block := current_span() if self._state == "new" else self):
            return
        block = block._anchor()
        if (recorder := block._recorder) and recorder.is_open and recorder.event(block._record, uid, context, text):
            return
        while (recorder := block._visit()) and not recorder.event(recorder.root, uid, context, text):
            pass

    def _anchor(self) -> TrackedSpan:
        """The nearest block that can still take records."""
        block = self
        while block._outer and (block._state == "ended" or not block._recorder):
            block = block._outer
        return block

    def _locate(self) -> Record | None:
        return self._recorder.address(self._record) if self._recorder else self._address

    def _new_recorder(self, purpose: Purpose) -> Recorder | None:
        """For work inside this block when its own journal is closed to us."""
        if not (self._tracker and (address := self._locate())):
            return None
        return Recorder.open(self._tracker, {"kind": "visit", **address}, purpose=purpose)

    def _visit(self) -> Recorder | None:
        if not (self._passing and self._passing.is_open):
            self._passing = self._new_recorder("events")
        return self._passing


class TrackedRun(TrackedSpan):
    """A run of a pipeline. Its own events go to its root span."""

    def __init__(self, tracker: Tracker, pipeline_uid: str, options: TrackOptions) -> None:
        super().__init__(None, pipeline_uid)
        self._tracker, self._options = tracker, options

    def __reduce__(self) -> tuple[Any, ...]:
        return (TrackedRun, (self._tracker, self.uid, self._options)) if self._state == "new" else super().__reduce__()

    def _again(self) -> TrackedRun:
        assert self._tracker
        return TrackedRun(self._tracker, self.uid, self._options)

    def _begin(self) -> None:
        tracker, options = self._tracker, self._options
        assert tracker
        given, finish = options.get("continuation_id"), options.get("finish", True)
        continuation_id = None if given in (None, "") else as_text(given)
        root = _inherited(tracker.client.api.url, self.uid, continuation_id)
        if not root:
            own_id = continuation_id or f"track-{os.urandom(12).hex()}"  # Finds the run if a reply is lost.
            root = {
                "kind": "run",
                "pipeline": self.uid,
                "continuation_id": own_id,
                "shared": continuation_id is not None,
                "group": digest(self.uid, own_id),
                "finish": finish if finish == "never" else bool(finish),
            }
        if tracker.enabled:
            root |= described(options, tracker)
        if recorder := Recorder.open(tracker, root, options.get("on_event")):
            self._recorder, self._record, self._owns_recorder = recorder, recorder.root, True
            _open_runs.add(self)

    def _finish(self, outcome: Outcome, context: Mapping[str, object]) -> Recorder | None:
        _open_runs.discard(self)
        if self._state == "open" and self._record.get("kind") == "visit" and outcome != "succeeded":
            self.event(outcome, **context)  # The process that started the run decides how it ends.
        return super()._finish(outcome, context)


def current_span() -> TrackedSpan | None:
    """The innermost block around the calling code. In a new thread, that is the run, if only one is open."""
    runs = list(_open_runs)
    return current.get() or (runs[0] if len(runs) == 1 else None)


def job(uid: str, **options: Unpack[JobOptions]) -> TrackedSpan:
    """A job in whichever run is current when the block starts. Outside a run it does nothing."""
    check_options("job()", options, JobOptions)
    return TrackedSpan(None, uid, job=options)


def span(uid: str, /, **context: object) -> TrackedSpan:
    """A span under whichever block is current when it starts. Outside a run it does nothing."""
    return TrackedSpan(None, uid, context)


def event(uid: str, /, **context: object) -> None:
    """An event on the current block, if there is one."""
    if block := current_span():
        block.event(uid, **context)


def log(text: object, /, **context: object) -> None:
    """A log line on the current block, if there is one."""
    if block := current_span():
        block.log(text, **context)


def _innermost(maker: TrackedSpan | None) -> TrackedSpan | None:
    if maker is None or maker._state == "new":
        return current_span()
    block = current.get()
    while block and block is not maker:
        block = block._outer
    return current.get() if block else maker


def _outcome(error: BaseException | None) -> tuple[Outcome, dict[str, object]]:
    if error is None or (isinstance(error, SystemExit) and error.code in (None, 0)):
        return "succeeded", {}
    context: dict[str, object] = {"error": shorten(f"{type(error).__name__}: {as_text(error)}".removesuffix(": "))}
    with suppress(Exception):
        context["traceback"] = shorten("".join(traceback.format_exception(error)))
    return "failed" if isinstance(error, Exception | SystemExit) else "aborted", context


def _arrive(uid: str, tracker: Tracker | None, address: Record | None) -> TrackedSpan:
    block = TrackedSpan(None, uid)
    block._state, block._tracker, block._address = "foreign", tracker, address
    return block


def _inherited(url: str, pipeline_uid: str, continuation_id: str | None) -> Record | None:
    """The block that the parent process named in ADOC_RUN, if it is of this run."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        address = orjson.loads(os.environ["ADOC_RUN"])
        same_run = address.keys() >= REQUIRED["visit"] and continuation_id in (None, address["continuation_id"])
        if (address["url"], address["pipeline"]) == (url, pipeline_uid) and same_run and address["host"].isalnum():
            return {"kind": "visit", **address}
    return None
