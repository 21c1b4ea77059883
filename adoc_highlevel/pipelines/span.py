# Written by `make generate` from adoc_highlevel/pipelines/span_async.py. Do not edit.
"""A span of a pipeline run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime

from adoc_api import Client, pipeline
from adoc_api.errors import AdocError
from adoc_api.pipeline import models

from .._core.arguments import Ref, id_or_name
from .._core.handle import Handle
from .._core.lookup import is_ambiguous, not_found
from .inputs import Context, GenericEvent, LogEvent, context_body, event_body, span_body

UNSTARTED = (None, models.SpanStatus.INITIALIZED)


class Span(Handle, models.Span):
    """A timed step of a run. It starts when it is created."""

    __slots__ = ()

    pipeline_run_id: int

    def create_child_span(
        self,
        uid: str,
        *,
        associated_job_uids: Iterable[str] = (),
        context_data: Context | None = None,
        created_at: datetime | None = None,
    ) -> Span:
        return start_span(self._api, self.pipeline_run_id, self.id, uid, associated_job_uids, context_data, created_at)

    def send_event(self, event: GenericEvent | LogEvent) -> models.SpanEvent:
        body = event_body(self.id, event)
        return (pipeline.create_span_event.sync(self.id, client=self._api, body=body)).event

    def end(self, context_data: Context | None = None, *, created_at: datetime | None = None) -> models.SpanEvent:
        return self._move("SPAN.END", models.SpanStatus.FINISHED, context_data, created_at)

    def failed(self, context_data: Context | None = None, *, created_at: datetime | None = None) -> models.SpanEvent:
        return self._move("SPAN.FAILED", models.SpanStatus.ERRORED, context_data, created_at)

    def abort(self, context_data: Context | None = None, *, created_at: datetime | None = None) -> models.SpanEvent:
        return self._move("SPAN.ABORTED", models.SpanStatus.ABORTED, context_data, created_at)

    def _move(
        self, uid: str, status: models.SpanStatus, context: Context | None, at: datetime | None
    ) -> models.SpanEvent:
        event = self.send_event(GenericEvent(uid, context, at))
        self.status = status
        return event

    def is_root(self) -> bool:
        return self.parent_span_id is None

    def has_children(self) -> bool:
        return next(self.get_child_spans(), None) is not None

    def get_child_spans(self) -> Iterator[Span]:
        for child in (pipeline.list_child_spans.sync(self.id, client=self._api)).child_spans:
            yield _span(child, self._api, self.pipeline_run_id)


def _span(model: models.Span, api: Client, run_id: int) -> Span:
    model.pipeline_run_id = run_id
    return Span._from_model(model, api)


def start_span(
    api: Client,
    run_id: int,
    parent_id: int | None,
    uid: str,
    job_uids: Iterable[str],
    context: Context | None,
    at: datetime | None,
) -> Span:
    context = context_body(context)  # A bad one is refused before the span exists.
    try:
        reply = pipeline.create_span.sync(run_id, client=api, body=span_body(run_id, uid, parent_id, job_uids, at))
        span = _span(reply.span, api, run_id)
    except AdocError as error:
        if not error.may_have_arrived or not (adopted := _unstarted(api, run_id, parent_id, uid)):
            raise
        span = adopted
    span._move("SPAN.START", models.SpanStatus.STARTED, context, at)
    return span


def _unstarted(api: Client, run_id: int, parent_id: int | None, uid: str) -> Span | None:
    """The span that a lost reply was about. One that has started already belongs to someone else."""
    with suppress(AdocError):
        span = find_span(api, run_id, uid)
        if span.parent_span_id == parent_id and span.status in UNSTARTED:
            return span
    return None


def spans_of(api: Client, run_id: int, *, only_root: bool | None = None) -> Iterator[Span]:
    for span in (pipeline.list_spans.sync(run_id, client=api, only_root_span=only_root)).spans:
        span.pipeline_run_id = run_id
        yield Span._from_model(span, api)


def find_span(api: Client, run_id: int, ref: Ref) -> Span:
    ref = id_or_name("span", ref)
    if isinstance(ref, str) and not is_ambiguous(ref):
        return _span((pipeline.get_span.sync(run_id, ref, client=api)).span, api, run_id)
    for span in spans_of(api, run_id):
        if ref in (span.id, span.uid):
            return span
    raise not_found(f"span in run {run_id} called", ref)
