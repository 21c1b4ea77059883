"""Delivers one record through the documented verbs. Any step may be repeated without making a run or a span twice."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import nullcontext
from datetime import UTC, datetime
from importlib import import_module
from typing import TypeVar

from adoc_api import Client, pipeline
from adoc_api.errors import APIError, BadRequestError, NotFoundError
from adoc_api.pipeline import models
from adoc_api.pipeline.models import PipelineRunResult as Result
from adoc_api.pipeline.models import PipelineRunStatus as Status

from .._core.lookup import find_pipeline, is_ambiguous
from ..pipelines.inputs import GenericEvent, LogEvent, event_body, span_body
from ..pipelines.pipeline import Pipeline, save_pipeline
from ..pipelines.run import PipelineRun, runs_continuing
from ..pipelines.span import UNSTARTED, find_span
from .journal import Record
from .plan import REFUSALS, NotYet, Plan, Step

T = TypeVar("T")

CREATOR_WAIT = 1  # Seconds that a block which joins a run gives its creator to start the root span.
HOST_WAIT = 60  # Seconds that a visit waits for its span to appear in the run, before it settles for the root span.

_SETTINGS = ("name", "description", "meta")
_ENDINGS = {
    "succeeded": ("SPAN.END", Status.COMPLETED, Result.SUCCESS),
    "failed": ("SPAN.FAILED", Status.FAILED, Result.FAILURE),
    "aborted": ("SPAN.ABORTED", Status.ABORTED, Result.CANCELLED),
}
_UNFINISHED = (*UNSTARTED, models.SpanStatus.STARTED)


class Courier:
    def __init__(self, api: Client, plan: Plan, step: Step) -> None:
        self.api, self.journal, self.folder = api, plan.journal, plan.journal.folder
        self.root, self.block, self.record = plan.root, step.block, step.record

    @staticmethod
    def prepare(api: Client) -> None:
        """Load now what requests would load on first use."""
        for name in dir(pipeline):
            getattr(pipeline, name)
        import_module("encodings.idna")
        api.prepare()

    def deliver(self) -> None:
        deliver = getattr(self, f"_deliver_{self.record['kind']}")
        try:
            deliver()
        except NotFoundError:
            pipeline.list_pipelines.sync(client=self.api, size=1)  # If this is missing too, a proxy is answering.
            try:
                deliver()
            except NotFoundError as error:
                raise LookupError(error) from None

    @property
    def run(self) -> PipelineRun:
        if not self.root.get("run"):
            raise LookupError("its run was not delivered")
        pipeline_id, run_id, version_id = self.root["run"]
        return PipelineRun._from_model(models.PipelineRun(run_id, pipeline_id, Status.STARTED, version_id), self.api)

    def _deliver_run(self) -> None:
        record = self.record
        parent = self._save_pipeline()
        with self.folder.turn(record["pipeline"]) if record["shared"] else nullcontext():
            if "run" not in record:
                self._start_run(parent)
            if "id" not in record:
                self._start_root_span()
        self._announce_joining()

    def _announce_joining(self) -> None:
        """The run's arguments are its creator's, so a block that joins it sends its own as an event."""
        record = self.record
        if record.get("context") and not record.get("creator"):
            self._send(record["id"], GenericEvent("joined", record["context"], _time(record)))

    def _save_pipeline(self) -> Pipeline:
        record = self.record
        settings = {key: record[key] for key in _SETTINGS if key in record}
        with self.folder.turn(record["pipeline"]):
            existing = self._find_pipeline()
            name = existing.name if existing else record["pipeline"]

            def save(settings: Record | None) -> Pipeline:
                wanted = models.CreatePipeline.from_dict({"uid": record["pipeline"], "name": name, **(settings or {})})
                return save_pipeline(self.api, wanted, existing)

            return self._with_or_without(settings, save)

    def _find_pipeline(self) -> models.Pipeline | None:
        try:
            return find_pipeline(self.api, self.record["pipeline"])
        except NotFoundError:
            return None

    def _start_run(self, parent: Pipeline) -> None:
        record, shared, made = self.record, self.record["shared"], None
        runs = self._runs(parent.id) if shared or record.get("tried") else []
        if not runs:
            self.journal.note(record, tried=True)
            made = self._with_or_without(
                record.get("context"),
                lambda context: parent.create_pipeline_run(
                    context_data=context, continuation_id=record["continuation_id"], started_at=_time(record)
                ),
            )
            runs = (shared and self._runs(parent.id)) or [made]
        first, *later = runs
        ours = made or next((run for run in runs if record.get("tried") and _same_time(run.started_at, record)), None)
        for run in later:  # Two machines started it at once. The first wins, and the other withdraws its own.
            if ours and run.id == ours.id and run.status == Status.STARTED:
                run.update_pipeline_run(
                    status=Status.ABORTED,
                    result=Result.CANCELLED,
                    continuation_id=f"duplicate-of-{first.id}",
                    finished_at=run.started_at,
                )
        self._note_run(first, creator=not shared or (ours is not None and ours.id == first.id))

    def _runs(self, pipeline_id: int) -> list[PipelineRun]:
        """The runs with our continuation id that had not ended when our block began, oldest first."""
        since, wanted = self.record.get("since") or self.record["at"], self.record["continuation_id"]
        runs = [
            run
            for run in runs_continuing(self.api, pipeline_id, wanted)
            if run.status == Status.STARTED or not self.record["shared"] or _after(run.finished_at, since)
        ]
        return sorted(runs, key=lambda run: run.id)

    def _note_run(self, run: PipelineRun, *, creator: bool) -> None:
        self.journal.note(self.record, run=[run.pipeline_id, run.id, run.version_id], creator=creator)

    def _start_root_span(self) -> None:
        record, root = self.record, None
        if record["shared"] or "uid" in record:
            root = self._root_span()
        while not record["creator"] and not (root and root.status not in UNSTARTED) and self._waited() < CREATOR_WAIT:
            time.sleep(0.1)
            root = self._root_span()
        self.journal.note(record, uid=root.uid if root else f"{record['pipeline']}.root")
        root = root or self._create_span(None)
        if root.status in UNSTARTED:
            self._move(root.id, "SPAN.START", None)
        self.journal.note(record, id=root.id)

    def _deliver_visit(self) -> None:
        """Find the block, run by another process, that this journal's records go under."""
        record = self.record
        if not record["run"]:
            if not (parent := self._find_pipeline()) or not (runs := self._runs(parent.id)):
                raise NotYet("its run never appeared")
            self._note_run(runs[0], creator=False)
        if not record["id"]:
            host = self._host_span(record["span"]) if record["span"] else None
            if not host and (not record["span"] or self._waited() > HOST_WAIT):
                host = self._root_span()
            if not host or host.status == models.SpanStatus.INITIALIZED:
                raise NotYet("its span never appeared")
            self.journal.note(record, id=host.id)
        if any(key in record for key in _SETTINGS):
            self._save_pipeline()
        self._announce_joining()

    def _waited(self) -> float:
        """Seconds since this record first missed what another process should deliver."""
        if "missed_at" not in self.record:
            self.journal.note(self.record, missed_at=time.time())
        return abs(time.time() - float(self.record["missed_at"]))

    def _host_span(self, wanted: Record) -> models.Span | None:
        span = self._find_span(f"{wanted['uid']}-{wanted['token']}") or self._find_span(wanted["uid"])
        ended_before = span and span.finished_at and not _after(span.finished_at, wanted["at"] - 0.001)
        return None if ended_before else span

    def _deliver_job(self) -> None:
        run, body = self.run, models.JobRequest.from_dict(self.record["body"])
        body.version, body.pipe_line_run_id = run.version_id, run.id
        with self.folder.turn(self.root["pipeline"]):
            pipeline.upsert_job.sync(run.pipeline_id, client=self.api, body=body)

    def _deliver_span(self) -> None:
        record = self.record
        wanted = record.get("wanted") or record["uid"]
        claim = f"{self.run.id}/{wanted}"
        span = self._own_span(record) if "id" in record else self._create_once(wanted, claim)
        self.journal.note(record, id=span.id)
        self.folder.drop_claim(claim, self.journal.token)
        if span.status in UNSTARTED:
            self._move(span.id, "SPAN.START", record.get("context"))

    def _create_once(self, wanted: str, claim: str) -> models.Span:
        """The uid is noted before the request, so that the span can be found if the reply is lost."""
        record, parent_id, unique = self.record, self.block.get("id"), f"{wanted}-{self.journal.token}"
        if "wanted" not in record:
            self.journal.note(record, wanted=wanted, uid=wanted if self._is_free(wanted, claim) else unique)
        elif span := self._find_span(record["uid"]):
            if span.parent_span_id == parent_id and span.status in UNSTARTED:
                return span
            self.journal.note(record, uid=unique)  # Another machine took the uid meanwhile.
        return self._create_span(parent_id)

    def _is_free(self, uid: str, claim: str) -> bool:
        """Whether no other process has used the uid in this run."""
        if is_ambiguous(uid):  # Only a list of all spans could tell, so these belong to the run's creator.
            return bool(self.root.get("creator"))
        return self.folder.claim(claim, self.journal.token) and not self._find_span(uid)

    def _deliver_event(self) -> None:
        record, context, at = self.record, self.record.get("context"), _time(self.record)
        event = LogEvent(record["log"], context, at) if "log" in record else GenericEvent(record["uid"], context, at)
        if not self.block.get("id"):
            raise LookupError("its run was not delivered")
        self._send(self.block["id"], event)

    def _deliver_end(self) -> None:
        record, block = self.record, self.block
        is_run = block["key"] == 0
        if is_run and not record.get("closes"):
            return
        uid, status, result = _ENDINGS[record["outcome"]]
        unsure = record.get("tried") or (is_run and block["shared"])
        self.journal.note(record, tried=True)
        if not block.get("rejected") and (not unsure or self._own_span(block).status in _UNFINISHED):
            self._move(block["id"], uid, record["context"])
        if is_run and (not unsure or pipeline.get_run.sync(self.run.id, client=self.api).run.status == Status.STARTED):
            self.run.update_pipeline_run(status=status, result=result, finished_at=_time(record))

    def _create_span(self, parent_id: int | None) -> models.Span:
        record, run_id = self.record, self.run.id
        body = span_body(run_id, record["uid"], parent_id, record.get("job", ()), _time(record))
        return pipeline.create_span.sync(run_id, client=self.api, body=body).span

    def _find_span(self, uid: str) -> models.Span | None:
        try:
            return find_span(self.api, self.run.id, uid)
        except (NotFoundError, BadRequestError):
            return None

    def _own_span(self, block: Record) -> models.Span:
        span = self._find_span(block["uid"])
        return span if span and span.id == block["id"] else find_span(self.api, self.run.id, block["id"])

    def _root_span(self) -> models.Span | None:
        try:
            return self.run.get_root_span()
        except NotFoundError:
            return None

    def _move(self, span_id: int, uid: str, context: Record | None) -> None:
        """Start or end a span. A refusal costs only this event: the span keeps its contents, and the run ends."""
        at = _time(self.record)
        try:
            self._with_or_without(context, lambda context: self._send(span_id, GenericEvent(uid, context, at)))
        except APIError as error:
            if error.status not in REFUSALS:
                raise
            self.folder.set_aside(self.record, error)

    def _with_or_without(self, details: Record | None, send: Callable[[Record | None], T]) -> T:
        """Other records depend on this one, so it goes without the caller's details if those are refused."""
        try:
            return send(details)
        except APIError as error:
            if not details or error.status not in REFUSALS:
                raise
            result = send(None)
            self.folder.set_aside(self.record, error)
            return result

    def _send(self, span_id: int, event: GenericEvent | LogEvent) -> None:
        pipeline.create_span_event.sync(span_id, client=self.api, body=event_body(span_id, event))


def _time(record: Record) -> datetime:
    return datetime.fromtimestamp(record["at"], UTC)


def _after(moment: datetime | None, at: float) -> bool:
    return moment is not None and moment.timestamp() > at


def _same_time(moment: datetime | None, record: Record) -> bool:
    return moment is not None and abs(moment.timestamp() - record["at"]) <= 0.001
