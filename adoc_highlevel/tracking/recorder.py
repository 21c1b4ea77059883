"""The job's side of one journal: it stamps records and appends them, and never raises for what it is given."""

from __future__ import annotations

import itertools
import mmap
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

import orjson

from . import files
from .account import Account
from .export import Export
from .folder import EVENT_SHARE, log, run_group, worker_group
from .journal import Journal
from .records import (
    ROOT,
    End,
    Event,
    Job,
    Join,
    Json,
    Level,
    Outcome,
    RemoteParent,
    Root,
    RunStart,
    SpanName,
    SpanStart,
)
from .values import as_uid

#: Gets a dict for each event: `span`, `span_suffix`, `uid`, `at`, `context` and `log`.
Observer = Callable[[dict[str, Any]], object]


@dataclass
class JobSpec:
    """The arguments of `job`, which describes them."""

    inputs: Iterable[Any]
    outputs: Iterable[Any]
    span_uid: str | None
    name: str | None
    description: str | None
    meta: object
    context: Mapping[str, object] | None


class Recorder:
    """Writes the records of one outermost block. Its methods name a block by its start, or the outermost by None.

    Args:
        account: The client's account.
        root: The first record.
        on_event: An observer of the events.
        detached: It is for events from outside any block of this process, so the exporter ends it.
        wait: The job will wait for delivery once the outermost block has ended.
    """

    def __init__(
        self,
        account: Account,
        root: Root,
        on_event: Observer | None = None,
        *,
        detached: bool = False,
        wait: bool = True,
    ) -> None:
        self.account, self.root, self.will_wait = account, root, wait
        self._exporter, self._channel = account.connect()
        self._folder, self._clean = self._exporter.folder, account.sanitizer
        self.journal = Journal.create(self._folder, _group(root), root)
        # A worker that was killed while it sent detached events would have them sent twice, and nothing waits for them.
        leave = detached and self._is_parent_nearby()
        self.export = Export(self.journal, None if leave else self._channel, own=True, detached=detached)
        self.export.will_be_awaited = wait and not detached
        self._on_event, self._events_file = on_event, os.environ.get("ADOC_EVENTS_FILE")
        self._keys = itertools.count(1)
        self._key_by_uid: dict[str, int] = {}
        self._suffixes: defaultdict[str, Iterator[int]] = defaultdict(lambda: itertools.count(2))
        self._jobs: dict[str, Json] = {}
        self._rejected_before = self._folder.rejected
        self._ended_flag: mmap.mmap | None = None
        self._exporter.add(self.export, hurry=self.export.will_be_awaited)
        self._exporter.wait_at_exit |= detached

    @classmethod
    def open(
        cls,
        account: Account,
        root: Root,
        on_event: Observer | None = None,
        *,
        detached: bool = False,
        wait: bool = True,
    ) -> Self | None:
        """Start a journal, or return None if there is no room for one."""
        exporter, channel = account.connect()
        if exporter.folder.has_room():
            return cls(account, root, on_event, detached=detached, wait=wait)
        exporter.start(channel)
        return None

    @property
    def is_open(self) -> bool:
        """Whether this process may add to it."""
        return self.journal.ended_at is None and not self._exporter.inherited

    @property
    def is_delivered_here(self) -> bool:
        """Whether this process's exporter was given it."""
        return bool(self.export.channel) and not self._exporter.inherited

    def before_fork(self) -> None:
        """Share one byte with the child, which tells it when the outermost block has ended."""
        self._ended_flag = self._ended_flag or mmap.mmap(-1, 1)

    @property
    def has_ended_in_parent(self) -> bool:
        """Whether this process is a forked child, and its parent has left the outermost block."""
        return self._exporter.inherited and (not self._ended_flag or self._ended_flag[0] == 1)

    def remote_parent(self, block: SpanStart | None) -> RemoteParent:
        """Return all that another process needs to find a block, with the server's ids if they are known."""
        root, token, plan, key = self.root, self.journal.token, self.export.plan, block.key if block else ROOT
        outer = root.parent if isinstance(root, Join) else None
        span, span_id = (outer.span, outer.span_id) if outer else (None, None)
        if block:
            is_worker = isinstance(root, Join) and root.worker
            span, span_id = SpanName(f"{block.uid}-{token}" if is_worker else block.uid, block.at, token), None
        run_ids = (plan and plan.run.result.run_ids) or (outer.run_ids if outer else None)
        span_id = (plan and plan.span_id_of(key)) or span_id
        url = self.account.api.url
        return RemoteParent(url, root.run, span, self.journal.name, worker_group(token, key), run_ids, span_id)

    def start_span(
        self, parent: SpanStart | None, uid: str, at: float, context: object, job: JobSpec | None
    ) -> SpanStart | None:
        """Record the start of a span, and first its job. Returns None if it was dropped."""
        if not self._folder.has_room():
            return None
        job_uid = None
        if job:
            job_uid = uid if self._save_job(uid, at, job) else None
            uid = as_uid(job.span_uid) if job.span_uid else uid
        cleaned = self._clean.context(context) if context else None
        key, unique = next(self._keys), uid
        while self._key_by_uid.setdefault(unique, key) != key:  # One step, so two threads never get the same uid.
            unique = f"{uid}-{next(self._suffixes[uid])}"
        record = SpanStart(key, at, parent.key if parent else ROOT, unique, job_uid, cleaned)
        return record if self.journal.append(record) else None

    def event(
        self,
        block: SpanStart | None,
        uid: str,
        at: float,
        context: object,
        text: object = None,
        level: Level | None = None,
    ) -> bool:
        """Record an event, or a log line if it has `text`. Returns False if the journal has just ended."""
        if not self._folder.has_room(EVENT_SHARE):
            return True
        record = Event(next(self._keys), at, block.key if block else ROOT, uid, level=level)
        if context:
            record.context = self._clean.context(context)
        if text is not None:
            record.log = self._clean.text(text)
        if not self.journal.append(record):
            return False
        if self._on_event or self._events_file:
            self._show(block, uid, at, record.context, record.log)
        return True

    def end_span(self, block: SpanStart, at: float, outcome: Outcome, context: object) -> None:
        """Record the end of a span."""
        end = End(block.key, at, outcome, self._clean.context(context) if context else None)
        if self.journal.append(end) and outcome != "succeeded":
            self._show_end(block, end)

    def end(self, at: float, outcome: Outcome, context: object, *, exiting: bool = False) -> None:
        """End the outermost block and all that is still open inside it.

        A run that was to stay open is ended only by a failure, and a process that is just `exiting` has had none.
        """
        finish = self.root.finish if isinstance(self.root, RunStart) else "never"
        ends_run = finish is True or (finish is False and outcome in ("failed", "aborted") and not exiting)
        end = End(ROOT, at, outcome, self._clean.context(context) if context else None, ends_run)
        with self.journal.lock:
            for key in [key for key in self.journal.open_blocks if key != ROOT]:
                self.journal.append(
                    End(key, at, "aborted", end.context or {"error": "The run ended before this block"})
                )
            appended = self.journal.append(end)
        if self._ended_flag:
            self._ended_flag[0] = 1
        if appended and outcome != "succeeded":
            self._show_end(None, end)

    def wait_for_id(self, timeout: float) -> int | None:
        """Return the run's id once this journal's delivery has found it, or None."""
        export = self.export

        def known() -> bool:
            return export.over or bool(export.plan and export.plan.run.done)

        if not known() and export.channel and timeout > 0:
            self._exporter.wait(known, export.channel, timeout, export=export)
        run_ids = self.remote_parent(None).run_ids
        return run_ids.run_id if run_ids else None

    def wait(self, timeout: float) -> None:
        """Wait for the delivery of a journal that has ended."""
        export = self.export
        try:
            if export.channel:
                self._exporter.wait(lambda: export.over, export.channel, timeout, export=export)
        finally:
            export.will_be_awaited = False
        if count := self._folder.rejected - self._rejected_before:
            log.warning("ADOC tracking could not deliver %s of its records in full", f"{count:,}")

    def leave(self) -> None:
        """Leave a journal that has ended to the background."""
        self._exporter.leave(self.export)

    def _is_parent_nearby(self) -> bool:
        """Whether another process with this journal folder has the parent block, and so will deliver what we leave."""
        assert isinstance(self.root, Join)
        name = self.root.parent.journal
        elsewhere = name not in self._exporter.backlog.own and not self.journal.in_memory
        return elsewhere and files.modified_at(self._folder.file(name)) is not None

    def _save_job(self, uid: str, at: float, job: JobSpec) -> bool:
        if (lineage := self._clean.lineage(uid, job.inputs, job.outputs)) is None:
            return False
        body = {
            "uid": uid,
            "name": uid,
            **lineage,
            **self._clean.settings(job.name, job.description, job.meta, job.context),
        }
        if self._jobs.get(uid) != body:  # A job in a loop is sent once.
            self._jobs[uid] = body
            self.journal.append(Job(next(self._keys), at, body))
        return True

    def _show_end(self, block: SpanStart | None, end: End) -> None:
        self._show(block, "SPAN.FAILED" if end.outcome == "failed" else "SPAN.ABORTED", end.at, end.context, None)

    def _show(self, block: SpanStart | None, uid: str, at: float, context: Json | None, text: str | None) -> None:
        """Hand an event to the observers."""
        span = self.root.parent.span if isinstance(self.root, Join) else None
        if block:
            span = SpanName(block.uid, block.at, self.journal.token)
        event: Json = {"span": span and span.uid, "span_suffix": span and span.token}
        event |= {"uid": uid, "at": at, "context": context, "log": text}
        try:
            if self._events_file:
                files.append_to(self._events_file, orjson.dumps(event) + b"\n")
            if self._on_event:
                self._on_event(event)
        except Exception as error:
            self._folder.warn_once(f"could not hand an event to its observer: {type(error).__name__}")


def _group(root: Root) -> str | None:
    if isinstance(root, Join):
        return root.parent.group
    return None if root.run.sharing == "private" else run_group(root.run.pipeline, root.run.continuation_id)
