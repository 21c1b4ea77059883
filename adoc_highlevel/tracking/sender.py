"""Makes the requests of one step. Any step may be repeated without making a run or a span twice."""

from __future__ import annotations

import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

from adoc_api import Client, pipeline
from adoc_api.errors import AdocError, BadRequestError, NotFoundError
from adoc_api.pipeline import models
from adoc_api.pipeline.models import PipelineRunResult as Result
from adoc_api.pipeline.models import PipelineRunStatus as Status

from .._core.lookup import find_pipeline, is_ambiguous
from ..pipelines.inputs import pipeline_body, span_body
from ..pipelines.run import runs_continuing
from ..pipelines.span import UNSTARTED, find_span, spans_of
from ..pipelines.status import is_open
from . import failures
from .export import Attempt, SavedPipeline
from .failures import MissingParent, NotYet
from .records import ROOT, Action, End, Event, Job, Join, Json, Level, RunIds, RunName, RunStart, SpanName, SpanStart

T = TypeVar("T")
R = TypeVar("R")

#: Seconds for which a pipeline's id is used without asking again, and how many pipelines are remembered.
PIPELINE_LIFETIME, MAX_PIPELINES = 60, 1000
#: Seconds that a block which joins a run gives the run's creator to start the root span.
CREATOR_WAIT = 1
#: Seconds that a worker waits for its parent's span to appear in an open run, before it uses the root span.
PARENT_WAIT = 60

#: For each outcome: the event that ends a span, and the status and result that end a run.
_ENDINGS = {
    "succeeded": ("SPAN.END", Status.COMPLETED, Result.SUCCESS),
    "failed": ("SPAN.FAILED", Status.FAILED, Result.FAILURE),
    "aborted": ("SPAN.ABORTED", Status.ABORTED, Result.CANCELLED),
    "skipped": ("SPAN.ABORTED", Status.ABORTED, Result.CANCELLED),
}
_UNFINISHED = (*UNSTARTED, models.SpanStatus.STARTED)


def prepare(api: Client) -> None:
    """Import now what requests would import on first use."""
    for name in dir(pipeline):
        getattr(pipeline, name)
    api.prepare()


def probe(api: Client) -> None:
    """Ask for something that always exists, to learn whether requests get through at all."""
    pipeline.list_pipelines.sync(client=api, size=1)


def find_run(api: Client, name: RunName) -> RunIds | None:
    """Return the run that a block of another process belongs to, or None if that has not been delivered."""
    found = _find_pipeline(api, name.pipeline)
    runs = _runs_named(api, found.id, name) if found else []
    return _ids(runs[0]) if runs else None


class Sender:
    """Performs one attempt, and writes what it finds out into the step's `result`."""

    def __init__(self, attempt: Attempt) -> None:
        assert attempt.export.plan
        self._attempt, self._api, self._step = attempt, attempt.channel.api, attempt.step.owner
        self._journal, self._plan, self._result = attempt.export.journal, attempt.export.plan, self._step.result

    def send(self) -> None:
        """Make the step's requests.

        Raises:
            NotYet: Another process has still to deliver the run or the span that the step needs.
            MissingParent: The run or its root span was set aside.
            AdocError: A request failed.
        """
        if self._plan.run.result.repeat:
            return
        match self._attempt.step.action, self._step.record:
            case Action.SEND_EVENT, Event() as event:
                self._send_event(self._parent_id(), event.uid, event.at, event.context, event.log, event.level)
            case Action.MAKE_AHEAD, SpanStart() as span if not self._journal.uids_shared:
                self._create_span(span.uid, self._parent_id(), span.job, span.at)
            case Action.START_SPAN, SpanStart() as span if self._was_made_ahead:
                self._send_start(span.at, span.context)
            case Action.START_SPAN, SpanStart() as span:
                self._start_span(span)
            case Action.END_SPAN, End() as end if end.key != ROOT or end.ends_run:
                self._end_span(end)
            case Action.SAVE_JOB, Job() as job:
                self._save_job(job)
            case Action.START_RUN, RunStart() as start:
                self._start_run(start)
            case Action.START_RUN, Join() as join:
                self._join_run(join)
            case Action.MAKE_AHEAD, RunStart() as start:
                self._create_root_span(start)
            case Action.START_ROOT, RunStart() as start if self._was_made_ahead:
                self._send_start(start.at, None)
            case Action.START_ROOT, RunStart() as start:
                self._start_root_span(start)
            case Action.START_ROOT, Join() as join:
                self._join_span(join)
            case Action.END_RUN, End() as end if end.ends_run:
                self._end_run(end)

    # The run

    def _start_run(self, start: RunStart) -> None:
        name, private, made = start.run, start.run.sharing == "private", None
        pipeline_id = self._save_pipeline(name.pipeline, start.settings)
        runs = self._find_runs(pipeline_id, name) if self._may_be_repeat or not private else []
        if not runs:
            made = self._with_details(
                start.context,
                lambda args: self._create_run(pipeline_id, start, args),
                lambda: _started_at(self._find_runs(pipeline_id, name), start.at),
            )
            runs = (not private and self._find_runs(pipeline_id, name)) or [made]
        first, *later = runs
        ours = made or (_started_at(runs, start.at) if self._may_be_repeat else None)
        for run in later:  # Two machines started it at once. The first wins, and the other withdraws its own.
            if ours and run.id == ours.id and is_open(run):
                self._update_run(_ids(run), "aborted", run.started_at, continuation_id=f"duplicate-of-{first.id}")
        self._step.created = made is not None and made.id == first.id
        self._result.run_ids = _ids(first)
        self._result.creator = name.sharing != "shared" or (ours is not None and ours.id == first.id)
        self._result.repeat = name.sharing == "once" and not self._step.created and not (is_open(first) and not made)

    def _join_run(self, join: Join) -> None:
        if not (run_ids := join.parent.run_ids):
            run_ids = find_run(self._api, join.run)
            self._answered()
        if not run_ids:
            raise NotYet("its run never appeared")
        if join.settings:
            self._save_pipeline(join.run.pipeline, join.settings)
        self._result.run_ids = run_ids

    def _end_run(self, end: End) -> None:
        if not (self._may_have_ended() and self._run_has_ended()):
            self._update_run(self._run, end.outcome, _moment(end.at))

    def _run_has_ended(self) -> bool:
        run = pipeline.get_run.sync(self._run.run_id, client=self._api).run
        self._answered()
        return not is_open(run)

    def _save_pipeline(self, uid: str, settings: Json | None) -> int:
        remembered = self._attempt.channel.pipelines
        saved = remembered.get(uid)
        if saved and saved.settings == settings and time.monotonic() < saved.expires_at and not self._step.attempts:
            return saved.id
        existing = self._find_before_making(partial(_find_pipeline, self._api), uid)
        self._answered()

        def save(changes: Json | None) -> models.Pipeline:
            wanted = {"uid": uid, "name": existing.name if existing else uid, **(changes or {})}
            if body := pipeline_body(models.CreatePipeline.from_dict(wanted), existing):
                return self._wrote(pipeline.upsert_pipeline.sync(client=self._api, body=body)).pipeline
            assert existing
            return existing

        pipeline_id = self._with_details(settings, save).id
        if len(remembered) >= MAX_PIPELINES:
            remembered.clear()
        remembered[uid] = SavedPipeline(pipeline_id, settings, time.monotonic() + PIPELINE_LIFETIME)
        return pipeline_id

    def _find_runs(self, pipeline_id: int, name: RunName) -> list[models.PipelineRun]:
        runs = _runs_named(self._api, pipeline_id, name)
        self._answered()
        return runs

    def _create_run(self, pipeline_id: int, start: RunStart, args: Json | None) -> models.PipelineRun:
        run = models.RunInput(pipeline_id, Status.STARTED, args=args, continuation_id=start.run.continuation_id)
        run.started_at = _moment(start.at)
        self._journal.touch()
        return self._wrote(pipeline.create_run.sync(pipeline_id, client=self._api, body=models.RunRequest(run))).run

    def _update_run(self, ids: RunIds, outcome: str, at: datetime | None, continuation_id: str | None = None) -> None:
        _, status, result = _ENDINGS[outcome]
        run = models.RunInput(
            ids.pipeline_id, status, result, ids.version_id, continuation_id=continuation_id, finished_at=at
        )
        self._wrote(pipeline.update_run.sync(ids.run_id, client=self._api, body=models.RunRequest(run)))

    def _save_job(self, job: Job) -> None:
        run, body = self._run, models.JobRequest.from_dict(job.body)
        body.version, body.pipe_line_run_id = run.version_id, run.run_id
        self._wrote(pipeline.upsert_job.sync(run.pipeline_id, client=self._api, body=body))

    # The outermost block's span

    def _start_root_span(self, start: RunStart) -> None:
        creator = self._plan.run.result.creator
        root = self._find_root_span() if self._may_be_repeat or start.run.sharing == "shared" else None
        if not creator and (not root or root.status in UNSTARTED) and self._waited() < CREATOR_WAIT:
            raise NotYet("its run never got a root span")
        self._start(root or self._create_root_span(start), start.at, None)
        if not creator:
            self._announce_joining(start)

    def _create_root_span(self, start: RunStart) -> models.Span:
        return self._create_span(f"{start.run.pipeline}.root", None, None, start.at)

    def _join_span(self, join: Join) -> None:
        """Find the block, run by another process, that this journal's records go inside."""
        if (span_id := join.parent.span_id) is None:
            span = self._find_remote_span(join.parent.span) if join.parent.span else None
            if not span and (not join.parent.span or self._parent_is_lost()):
                span = self._find_root_span()
            if not span or span.status == models.SpanStatus.INITIALIZED:
                raise NotYet("its span never appeared")
            span_id = span.id
        self._result.span_id = span_id
        self._announce_joining(join)

    def _parent_is_lost(self) -> bool:
        """A span may never appear, since it was refused or a full disk lost it."""
        return self._waited() > PARENT_WAIT or (self._waited() > CREATOR_WAIT and self._run_has_ended())

    def _announce_joining(self, root: RunStart | Join) -> None:
        """The run's arguments are its creator's, so a block that joins it sends its own as an event."""
        if root.context and (span_id := self._result.span_id):
            self._with_details(root.context, lambda context: self._send_event(span_id, "joined", root.at, context))

    def _find_remote_span(self, name: SpanName) -> models.Span | None:
        span = self._find_span(f"{name.uid}-{name.token}") or self._find_span(name.uid)
        ended_before = span and span.finished_at and span.finished_at.timestamp() <= name.at - 0.001
        return None if ended_before else span

    def _find_root_span(self) -> models.Span | None:
        for only_root in (True, None):  # The filter may find nothing though a root exists.
            spans = list(spans_of(self._api, self._run.run_id, only_root=only_root))
            self._answered()
            if root := next((span for span in spans if span.parent_span_id is None), None):
                return root
        return None

    # Spans

    @property
    def _was_made_ahead(self) -> bool:
        return self._step.created and not self._step.attempts

    def _start_span(self, record: SpanStart) -> None:
        parent_id, root, job = self._parent_id(), self._plan.root, self._step.job
        linked_job = record.job if not job or (job.done and not job.result.refused) else None
        claim = None
        if isinstance(root, Join) and root.worker:
            uid, span = self._own_uid(self._suffixed(record))
        elif isinstance(root, RunStart) and root.run.sharing != "shared" and not self._journal.uids_shared:
            uid, span = self._own_uid(record.uid)
        elif is_ambiguous(record.uid):  # Only a list of all spans could tell, so these belong to the run's creator.
            uid, span = self._own_uid(record.uid if self._plan.run.result.creator else self._suffixed(record))
        else:
            claim = f"{self._run.run_id}/{record.uid}"
            uid, span = self._shared_uid(record, claim)
        span = span or self._with_details(
            linked_job,
            lambda job: self._create_span(uid, parent_id, job, record.at),
            lambda: self._find_before_making(self._find_span, uid),
        )
        self._start(span, record.at, record.context)
        if claim:
            self._journal.folder.release_claim(claim, self._journal.token)

    def _own_uid(self, uid: str) -> tuple[str, models.Span | None]:
        """No other journal uses this uid, so a span that has it comes from an earlier try."""
        return uid, self._find_before_making(self._find_span, uid) if self._may_be_repeat else None

    def _shared_uid(self, record: SpanStart, claim: str) -> tuple[str, models.Span | None]:
        """Use the plain uid unless another process has it. Also returns the span if an earlier try made it."""
        suffixed, span = self._own_uid(self._suffixed(record))
        if span:
            return suffixed, span
        claimed = self._journal.folder.claim(claim, self._journal.token)
        if not (span := self._find_before_making(self._find_span, record.uid)):
            return record.uid if claimed else suffixed, None
        ours = claimed if span.status in UNSTARTED else _same_time(span.started_at, record.at)
        if self._may_be_repeat and (
            span.id == self._result.span_id or (ours and span.parent_span_id == self._parent_id())
        ):
            return record.uid, span
        return suffixed, None

    def _suffixed(self, record: SpanStart) -> str:
        return f"{record.uid}-{self._journal.token}"

    def _create_span(self, uid: str, parent_id: int | None, job_uid: str | None, at: float) -> models.Span:
        body = span_body(self._run.run_id, uid, parent_id, [job_uid] if job_uid else [], _moment(at))
        self._journal.touch()
        span = self._wrote(pipeline.create_span.sync(self._run.run_id, client=self._api, body=body)).span
        self._result.span_id, self._result.uid = span.id, span.uid
        self._step.created = True  # Last, since the exporter's thread may then let a child use the id.
        return span

    def _start(self, span: models.Span, at: float, context: Json | None) -> None:
        self._result.span_id, self._result.uid = span.id, span.uid
        if span.status in UNSTARTED:
            self._send_start(at, context)

    def _send_start(self, at: float, context: Json | None) -> None:
        span_id = self._result.span_id
        assert span_id is not None
        self._with_details(context, lambda context: self._send_event(span_id, "SPAN.START", at, context))

    def _end_span(self, end: End) -> None:
        assert self._step.parent
        span_id, uid = self._step.parent.result.span_id, self._step.parent.result.uid
        if span_id is None:  # Its start was set aside.
            return
        if self._may_have_ended():
            span = self._find_span(uid) if uid else None
            if not span or span.id != span_id:
                span = find_span(self._api, self._run.run_id, span_id)
            if span.status not in _UNFINISHED:
                return
        event_uid = _ENDINGS[end.outcome][0]
        level: Level | None = "skipped" if end.outcome == "skipped" else None
        self._with_details(
            end.context, lambda context: self._send_event(span_id, event_uid, end.at, context, None, level)
        )

    def _find_span(self, uid: str) -> models.Span | None:
        span = None
        try:
            span = find_span(self._api, self._run.run_id, uid)
        except (NotFoundError, BadRequestError) as error:
            if error.operation and not error.from_service:  # A proxy's page says nothing about the span.
                raise
        self._answered()
        return span

    def _send_event(
        self,
        span_id: int,
        uid: str,
        at: float,
        context: Json | None,
        log: str | None = None,
        level: Level | None = None,
    ) -> None:
        event_type = models.SpanEventType(level.upper()) if level else None
        body = models.SpanEventRequest(models.CreateSpanEvent(uid, span_id, event_type, context, log, _moment(at)))
        self._wrote(pipeline.create_span_event.sync(span_id, client=self._api, body=body))

    # What every step needs

    @property
    def _run(self) -> RunIds:
        if not (run_ids := self._plan.run.result.run_ids):
            raise MissingParent("its run was not delivered")
        return run_ids

    def _parent_id(self) -> int:
        assert self._step.parent
        if (span_id := self._step.parent.span_id) is None:
            raise MissingParent("its run was not delivered")
        return span_id

    @property
    def _may_be_repeat(self) -> bool:
        """Whether the step's request may have arrived before: in an earlier try, or from an earlier process."""
        if self._step.attempts:
            return True
        parent = self._step.parent
        resumed = self._journal.adopted or self._plan.root.run.sharing == "once"
        return resumed and not (parent and parent.created)

    def _find_before_making(self, find: Callable[[str], T | None], uid: str) -> T | None:
        """A server that refuses everything seems to lack everything, so a repeat asks again after a real answer."""
        if (found := find(uid)) or not self._may_be_repeat:
            return found
        probe(self._api)
        return find(uid)

    def _may_have_ended(self) -> bool:
        return self._may_be_repeat or (self._step.key == ROOT and self._plan.root.run.sharing == "shared")

    def _waited(self) -> float:
        """Seconds since the step first missed what another process should deliver."""
        return time.monotonic() - self._step.attempts.first_at if self._step.attempts else 0

    def _with_details(
        self, details: T | None, send: Callable[[T | None], R], find_made: Callable[[], R | None] | None = None
    ) -> R:
        """Other records depend on this one, so once the caller's details keep being refused, it goes without them.

        An error such as 504 may follow a request that worked, so `find_made` first looks for what that would have made.
        """
        try:
            return send(details)
        except AdocError as error:
            if not (details and error.status and self._step.attempts and self._step.attempts.without_details):
                raise
            if find_made and error.may_have_arrived:
                time.sleep(failures.SETTLE)
                if made := find_made():
                    return made
            answer = send(None)
            self._attempt.refusal = error
            return answer

    def _answered(self) -> None:
        """A step can take several requests. Each answer in its first try shows that the server is only slow."""
        self._attempt.answered = True
        if not self._step.attempts:
            self._attempt.export.note_progress(time.monotonic())

    def _wrote(self, answer: T) -> T:
        self._attempt.wrote = True
        self._answered()
        return answer


def _find_pipeline(api: Client, uid: str) -> models.Pipeline | None:
    try:
        return find_pipeline(api, uid)
    except NotFoundError as error:
        if error.operation and not error.from_service:  # Taking a proxy's page for an answer would reset its settings.
            raise
        return None


def _runs_named(api: Client, pipeline_id: int, name: RunName) -> list[models.PipelineRun]:
    """The runs with the continuation id, oldest first. A shared run counts only if it was open when the block began."""
    return sorted(
        (
            run
            for run in runs_continuing(api, pipeline_id, name.continuation_id)
            if name.sharing != "shared"
            or is_open(run)
            or (run.finished_at and run.finished_at.timestamp() > name.since)
        ),
        key=lambda run: run.id,
    )


def _started_at(runs: list[models.PipelineRun], at: float) -> models.PipelineRun | None:
    return next((run for run in runs if _same_time(run.started_at, at)), None)


def _ids(run: models.PipelineRun) -> RunIds:
    return RunIds(run.pipeline_id, run.id, run.version_id)


def _moment(at: float) -> datetime:
    return datetime.fromtimestamp(at, UTC)


def _same_time(moment: datetime | None, at: float) -> bool:
    return moment is not None and abs(moment.timestamp() - at) <= 0.001
