"""Runs, jobs and spans, as with-blocks and decorators."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar, cast

import orjson

from adoc_api.errors import InvalidInputError

from .._core.jsonable import as_text
from . import process
from .account import Account
from .decorator import decorate
from .gates import GatingBlock
from .lifecycle import current, current_block, open_runs
from .recorder import JobSpec, Observer, Recorder
from .records import Finish, Join, Outcome, RemoteParent, Root, RunName, RunStart, Sharing
from .values import MAX_UID, as_uid

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineMetadata

    from ..pipelines.inputs import Endpoint

F = TypeVar("F", bound=Callable[..., Any])


class TrackedSpan(GatingBlock):
    """A span or a job of a tracked run. `span` and `job` make one.

    Use it in `with` or `async with`, as a decorator, or through `start` and `end`. It can be pickled, without keys, and
    so be passed to a worker.

    Attributes:
        uid: The uid that the block was given.
    """

    def __init__(self, maker: TrackedSpan | None, uid: str, context: object = None, job: JobSpec | None = None) -> None:
        self.uid, self._maker, self._context, self._job = as_uid(uid), maker, context, job
        self._account = maker._account if maker else None

    def job(
        self,
        uid: str,
        *,
        inputs: Iterable[Endpoint] = (),
        outputs: Iterable[Endpoint] = (),
        span_uid: str | None = None,
        name: str | None = None,
        description: str | None = None,
        meta: PipelineMetadata | None = None,
        context: Mapping[str, object] | None = None,
    ) -> TrackedSpan:
        """Make a job: a node of the pipeline's lineage, with a span that times it.

        Args:
            uid: The job's uid in the pipeline.
            inputs: What it reads: asset uids, `Dataset(source, path)` or `Node(job_uid=...)`.
            outputs: What it writes, in the same forms.
            span_uid: The uid of its span. By default, the job's own.
            name: Its name in the graph. By default, its uid.
            description: Its description.
            meta: Its owner, team and code location.
            context: Values to store with it.

        Returns:
            A block that has not started yet.

        Example:
            with run.job("load", inputs=["lake.sales.orders"], outputs=["warehouse.sales.orders"]) as job:
                job.event("copied", rows=1200)
        """
        spec = JobSpec(_reusable(inputs), _reusable(outputs), span_uid, name, description, meta, context)
        return TrackedSpan(self, uid, job=spec)

    def span(self, uid: str, /, **context: object) -> TrackedSpan:
        """Make a span inside this block, or inside the innermost block in it that the calling code has entered.

        Args:
            uid: The span's uid. One that repeats in a run gets a suffix.
            **context: Values to send with its start.

        Returns:
            A block that has not started yet.

        Example:
            with job.span("copy", table="orders"):
                copy_orders()
        """
        return TrackedSpan(self, uid, context)

    def __call__(self, function: F) -> F:
        """Decorate a function, a coroutine function or a generator function, so that each call is a new block."""
        return decorate(function, self._fresh_copy, current)

    def __reduce__(self) -> tuple[Any, ...]:
        if self._state == "new":  # A decorated function is being sent to a worker.
            return TrackedSpan, (self._maker, self.uid, self._context, self._job)
        return _remote_block, (self.uid, self._account, self._nearest_open()._as_remote_parent())

    def _fresh_copy(self) -> TrackedSpan:
        return TrackedSpan(cast("TrackedSpan | None", self._maker), self.uid, self._context, self._job)


@dataclass
class RunSpec:
    """The arguments of `AdocClient.track`, which describes them."""

    name: str | None
    description: str | None
    meta: PipelineMetadata | None
    context: Mapping[str, object] | None
    continuation_id: str | None
    finish: Finish
    once: bool
    wait: bool
    on_event: Observer | None


class TrackedRun(TrackedSpan):
    """A run of a pipeline. `AdocClient.track` makes one. Its own events go to its root span.

    Attributes:
        uid: The pipeline's uid.
    """

    _account: Account

    def __init__(self, account: Account, pipeline_uid: str, spec: RunSpec) -> None:
        if not (isinstance(pipeline_uid, str) and pipeline_uid.strip()):
            raise InvalidInputError(f"track() needs a pipeline uid, not {pipeline_uid!r}")
        if spec.finish not in (True, False, "never"):
            raise InvalidInputError(f"finish must be True, False or 'never', not {spec.finish!r}")
        if spec.once and (spec.continuation_id in (None, "") or spec.finish in (False, "never")):
            raise InvalidInputError("once=True needs a continuation_id, by which a repeat is known, and finish=True")
        super().__init__(None, pipeline_uid)
        self.uid, self._account, self._spec = as_text(pipeline_uid)[:MAX_UID].strip(), account, spec  # not masked

    def __reduce__(self) -> tuple[Any, ...]:
        return (TrackedRun, (self._account, self.uid, self._spec)) if self._state == "new" else super().__reduce__()

    def _fresh_copy(self) -> TrackedRun:
        return TrackedRun(self._account, self.uid, self._spec)

    def _record_start(self, at: float) -> None:
        account, spec = self._account, self._spec
        if not account.enabled:
            return
        account.register()
        if recorder := Recorder.open(account, self._first_record(at), spec.on_event, wait=spec.wait):
            self._recorder, self._owns_recorder = recorder, True
            process.watch(recorder)
            open_runs.add(self)

    def _first_record(self, at: float) -> Root:
        spec = self._spec
        settings = self._account.sanitizer.settings(spec.name, spec.description, spec.meta, spec.context)
        context = settings.pop("context", None)
        given_id = None if spec.continuation_id in (None, "") else as_text(spec.continuation_id)
        if parent := _parent_from_environment(self._account.api.url, self.uid, given_id):
            return Join(at, parent, False, settings, context)
        sharing: Sharing = "once" if spec.once else "shared" if given_id else "private"
        # Even a private run has a continuation id, which finds it if a reply is lost.
        run = RunName(self.uid, given_id or f"track-{os.urandom(12).hex()}", sharing, time.time())
        return RunStart(at, run, "never" if spec.finish == "never" else bool(spec.finish), settings, context)

    def _record_end(self, at: float, outcome: Outcome, context: Mapping[str, object]) -> Recorder | None:
        open_runs.discard(self)
        recorder = self._recorder
        if recorder and recorder.is_open and isinstance(recorder.root, Join) and outcome != "succeeded":
            recorder.event(None, outcome, at, context)  # The process that started the run decides how it ends.
        return super()._record_end(at, outcome, context)


def current_span() -> TrackedSpan | None:
    """Return the innermost block around the calling code, or None outside a run.

    In a new thread, that is the run, if only one is open.
    """
    return cast("TrackedSpan | None", current_block())


def job(
    uid: str,
    *,
    inputs: Iterable[Endpoint] = (),
    outputs: Iterable[Endpoint] = (),
    span_uid: str | None = None,
    name: str | None = None,
    description: str | None = None,
    meta: PipelineMetadata | None = None,
    context: Mapping[str, object] | None = None,
) -> TrackedSpan:
    """Make a job in whichever run is current when it starts. Outside a run, it does nothing.

    Args:
        uid: The job's uid in the pipeline.
        inputs: What it reads: asset uids, `Dataset(source, path)` or `Node(job_uid=...)`.
        outputs: What it writes, in the same forms.
        span_uid: The uid of its span. By default, the job's own.
        name: Its name in the graph. By default, its uid.
        description: Its description.
        meta: Its owner, team and code location.
        context: Values to store with it.

    Returns:
        A block that has not started yet.

    Example:
        @job("extract", outputs=["lake.sales.orders"])
        def extract():
            event("extracted", rows=200)
    """
    spec = JobSpec(_reusable(inputs), _reusable(outputs), span_uid, name, description, meta, context)
    return TrackedSpan(None, uid, job=spec)


def span(uid: str, /, **context: object) -> TrackedSpan:
    """Make a span inside whichever block is current when it starts. Outside a run, it does nothing.

    Args:
        uid: The span's uid. One that repeats in a run gets a suffix.
        **context: Values to send with its start.

    Returns:
        A block that has not started yet.
    """
    return TrackedSpan(None, uid, context)


def event(uid: str, /, **context: object) -> None:
    """Record an event on the current block. Outside a run, it does nothing.

    Args:
        uid: The event's name.
        **context: Values to send with it.
    """
    if block := current_block():
        block.event(uid, **context)


def log(text: object, /, **context: object) -> None:
    """Record a log line on the current block. Outside a run, it does nothing.

    Args:
        text: The line, or any value that `str` can show.
        **context: Values to send with it.
    """
    if block := current_block():
        block.log(text, **context)


def _reusable(endpoints: Iterable[Endpoint]) -> Iterable[Endpoint]:
    """A decorator reads them at each call."""
    return list(endpoints) if isinstance(endpoints, Iterator) else endpoints


def _remote_block(uid: str, account: Account | None, parent: RemoteParent | None) -> TrackedSpan:
    block = TrackedSpan(None, uid)
    block._state, block._account, block._remote = "remote", account, parent
    return block


def _parent_from_environment(url: str, pipeline_uid: str, continuation_id: str | None) -> RemoteParent | None:
    """The block that the parent process named in ADOC_RUN, if it is of this run."""
    if text := os.environ.get("ADOC_RUN"):
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            parent = RemoteParent.from_json(orjson.loads(text))
            same_run = parent.run.pipeline == pipeline_uid and continuation_id in (None, parent.run.continuation_id)
            if parent.url == url and same_run and parent.group.isalnum():
                return parent
    return None
