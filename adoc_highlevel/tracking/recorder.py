"""The job's side of one journal: it stamps records and appends them, and never raises for what it is given."""

from __future__ import annotations

import itertools
import os
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

import orjson

from .._core.jsonable import as_text, jsonable
from . import process
from .folder import append_to, digest, log
from .journal import Journal, Record, end_record
from .plan import Plan
from .sender import Sender

if TYPE_CHECKING:
    from .tracker import Tracker

MAX_UID = 500
MAX_TEXT = 100_000
_SIDES = ("inputs", "outputs")

Observer = Callable[[Record], object]
#: A block, or else a passing visit: for events outside any block of this process, or to look up the run.
Purpose = Literal["block", "events", "lookup"]


class Recorder:
    def __init__(self, tracker: Tracker, root: Record, on_event: Observer | None, purpose: Purpose) -> None:
        """`root` is the outermost block: a run, or a visit to a block of another process."""
        self.tracker, self.sender, self.pid, self._on_event = tracker, tracker.sender, os.getpid(), on_event
        self.root = root = {"key": 0, "at": time.time(), **root}
        self.journal = Journal.create(self.sender.folder, root.get("host") or root["group"])
        self.plan = Plan(self.journal)
        self.plan.passing = purpose != "block"
        if purpose == "events" and not self.journal.in_memory and self._is_run_nearby():
            # Nothing waits for these, and a worker that was killed while sending them would have them sent twice.
            self.sender = Sender(self.sender.folder, None)
        self._events_file = os.environ.get("ADOC_EVENTS_FILE")
        self._keys = itertools.count(1)
        self._uids: dict[str, int] = {}
        self._jobs: dict[str, Record] = {}
        self._rejected_before = self.sender.folder.rejected
        self.journal.append(root)
        process.watch(self)
        self.sender.add(self.plan)

    @classmethod
    def open(
        cls, tracker: Tracker, root: Record, on_event: Observer | None = None, purpose: Purpose = "block"
    ) -> Self | None:
        """None if tracking is off or the journal is full."""
        return cls(tracker, root, on_event, purpose) if tracker.enabled and tracker.sender.folder.admits() else None

    @property
    def is_open(self) -> bool:
        """Whether this process may add to it."""
        return self.journal.ended_at is None and self.pid == os.getpid()

    def _is_run_nearby(self) -> bool:
        """Whether another process with this journal folder has the run open, and so will deliver what we leave."""
        folder, origin = self.sender.folder, self.root["origin"]
        if any(recorder.journal.token == origin for recorder in process.watched()):
            return False
        return any(origin in name and folder.ended_at(name) is None for name in folder.journals())

    def address(self, block: Record) -> Record:
        """All that another process needs to find one of our blocks, with the server's ids if they are known."""
        root, key, token = self.root, block["key"], self.journal.token
        known = self.plan.records.get(key, {})
        return {
            "url": self.tracker.client.api.url,
            **{name: root[name] for name in ("pipeline", "continuation_id", "shared", "group")},
            "since": root.get("since", root["at"]),
            "origin": root.get("origin", token),
            "host": digest(token, str(key)),
            "span": {"uid": block["uid"], "at": block["at"], "token": token} if key else root.get("span"),
            "run": self.plan.root.get("run") or root.get("run"),
            "id": known["id"] if known.get("done") else block.get("id"),
        }

    def span(self, parent: int, uid: str, context: object, job: Mapping[str, Any] | None) -> Record | None:
        if not self.sender.folder.admits():
            return None
        more = {"context": snapshot(context, self.tracker)} if context else {}
        if job is not None and self._job(parent, uid, job):
            more["job"] = uid
        if job and job.get("span_uid"):
            uid = as_uid(job["span_uid"])
        with self.journal.writing:
            unique = uid
            while unique in self._uids:
                self._uids[uid] += 1
                unique = f"{uid}-{self._uids[uid]}"
            self._uids[unique] = 1
        record = {"key": next(self._keys), "kind": "span", "at": time.time(), "parent": parent, "uid": unique, **more}
        return record if self.journal.append(record) else None

    def _job(self, parent: int, uid: str, options: Mapping[str, Any]) -> bool:
        from ..pipelines.inputs import references

        try:
            lineage = {side: [end.to_dict() for end in references(options.get(side) or ())] for side in _SIDES}
            lineage = jsonable(lineage)
        except Exception as error:
            self.sender.folder.reject(
                self.tracker.client.api.redact(f"left the job {uid!r} out of the lineage: {error}")
            )
            return False
        body = {"uid": uid, "name": uid, **lineage, **described(options, self.tracker)}
        if self._jobs.get(uid) != body:  # A job in a loop is sent once.
            self._jobs[uid] = body
            self.journal.append(
                {"key": next(self._keys), "kind": "job", "at": time.time(), "parent": parent, "body": body}
            )
        return True

    def event(self, block: Record, uid: str, context: object, text: str | None) -> bool:
        """False if the journal has just ended."""
        if not self.sender.folder.admits(event=True):
            return True
        record = {"key": next(self._keys), "kind": "event", "at": time.time(), "parent": block["key"], "uid": uid}
        if context:
            record["context"] = snapshot(context, self.tracker)
        if text is not None:
            record["log"] = shorten(self.tracker.client.api.redact(text))
        if not self.journal.append(record):
            return False
        self._show(block, uid, record)
        return True

    def end(self, block: Record, outcome: str, context: object, *, keep_open: bool = False) -> None:
        record = end_record(block["key"], outcome, snapshot(context, self.tracker) if context else None)
        if block is self.root and self.root["kind"] == "run" and (finish := self.root["finish"]) != "never":
            record["closes"] = finish or (outcome != "succeeded" and not keep_open)
        if self.journal.append(record) and outcome != "succeeded":
            self._show(block, f"SPAN.{outcome.upper()}", record)

    def _show(self, block: Record, uid: str, record: Record) -> None:
        """Hand an event to those who watch, since the server has no way to list events."""
        if not (self._on_event or self._events_file):
            return
        span = {"uid": block["uid"], "token": self.journal.token} if block["key"] else block.get("span") or {}
        event = {
            "span": span.get("uid"),
            "span_suffix": span.get("token"),
            "uid": uid,
            **{key: record.get(key) for key in ("at", "context", "log")},
        }
        try:
            if self._events_file:
                append_to(Path(self._events_file), orjson.dumps(event) + b"\n")
            if self._on_event:
                self._on_event(event)
        except Exception as error:
            self.sender.folder.warn_once(f"could not hand an event to its observer: {type(error).__name__}")

    def wait_for_id(self, timeout: float) -> int | None:
        plan = self.plan
        if not plan.root.get("run"):
            self.sender.wait(lambda: bool(plan.root.get("run") or plan.root.get("done")), timeout)
        return int(plan.root["run"][1]) if plan.root.get("run") else None

    def wait(self, timeout: float) -> None:
        """Wait for this journal, and for those that earlier processes left for as long as they are moving."""
        backlog = self.sender.backlog
        try:
            self.sender.wait(lambda: self.plan not in backlog.own and not backlog.catching_up, timeout)
        finally:
            self.plan.awaited = True
        if count := self.sender.folder.rejected - self._rejected_before:
            log.warning("ADOC tracking could not deliver %s of its records in full", f"{count:,}")


def described(options: Mapping[str, Any], tracker: Tracker) -> Record:
    """The settings of a pipeline or a job that the caller gave."""
    redact = tracker.client.api.redact
    found: Record = {
        key: redact(as_text(options[key])) for key in ("name", "description") if options.get(key) is not None
    }
    for key in ("meta", "context"):
        if (value := options.get(key)) is not None:
            value = snapshot(value.to_dict() if key == "meta" and hasattr(value, "to_dict") else value, tracker)
            found[key] = value if isinstance(value, dict) else {"value": value}
    return found


def snapshot(context: object, tracker: Tracker) -> Any:
    try:
        return jsonable(context, tracker.client.api.redact)
    except Exception as error:
        reason = tracker.client.api.redact(as_text(error))[:200]
        tracker.sender.folder.reject(f"left a context out: {reason}")
        return {"omitted": reason}


def as_uid(value: object) -> str:
    return as_text(value)[:MAX_UID].strip() or "unnamed"


def shorten(text: str) -> str:
    """Keep the start and the end, where a log or a traceback says most."""
    if len(text) <= MAX_TEXT:
        return text
    return f"{text[: MAX_TEXT // 2]}\n[{len(text) - MAX_TEXT:,} characters left out]\n{text[-MAX_TEXT // 2 :]}"
