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
from .._core.lazy_list import LazyList
from .._core.lookup import is_ambiguous, not_found
from .flat_rows import EVENT, SPAN
from .inputs import Context, GenericEvent, LogEvent, context_body, event_body, span_body

UNSTARTED = (None, models.SpanStatus.INITIALIZED)


class Span(Handle, models.Span):
    """A timed step of a run. It starts when it is created.

    Attributes:
        id: The server's id.
        uid: The name that the span was given.
        status: STARTED while it is open; then FINISHED, ERRORED or ABORTED.
        parent_span_id: The id of the span above it. A root span has none.
        pipeline_run_id: The id of its run.
    """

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
        """Start a span under this one.

        Args:
            uid: The span's name. Keep it unique within the run.
            associated_job_uids: The jobs that the span times.
            context_data: Any values of your own, to store with its start event.
            created_at: When it started, for work that has happened already.

        Returns:
            The started span. Close it with `end`, `failed` or `abort`.
        """
        return start_span(self._api, self.pipeline_run_id, self.id, uid, associated_job_uids, context_data, created_at)

    def send_event(self, span_event: GenericEvent | LogEvent) -> models.SpanEvent:
        """Record an event on the span.

        Args:
            span_event: A `GenericEvent` or a `LogEvent`.

        Returns:
            The stored event.

        Example:
            span.send_event(GenericEvent("copied", {"rows": 1200}))
        """
        body = event_body(self.id, span_event)
        return (pipeline.create_span_event.sync(self.id, client=self._api, body=body)).event

    def end(self, context_data: Context | None = None, *, created_at: datetime | None = None) -> models.SpanEvent:
        """Close the span as a success.

        Args:
            context_data: Any values of your own, to store with the closing event.
            created_at: When it happened, if that was not just now.

        Returns:
            The closing event.
        """
        return self._change_status("SPAN.END", models.SpanStatus.FINISHED, context_data, created_at)

    def failed(self, context_data: Context | None = None, *, created_at: datetime | None = None) -> models.SpanEvent:
        """Close the span as a failure.

        Args:
            context_data: Any values of your own, to store with the closing event.
            created_at: When it happened, if that was not just now.

        Returns:
            The closing event.
        """
        return self._change_status("SPAN.FAILED", models.SpanStatus.ERRORED, context_data, created_at)

    def abort(self, context_data: Context | None = None, *, created_at: datetime | None = None) -> models.SpanEvent:
        """Close the span as cancelled.

        Args:
            context_data: Any values of your own, to store with the closing event.
            created_at: When it happened, if that was not just now.

        Returns:
            The closing event.
        """
        return self._change_status("SPAN.ABORTED", models.SpanStatus.ABORTED, context_data, created_at)

    def _change_status(
        self, uid: str, status: models.SpanStatus, context: Context | None, at: datetime | None
    ) -> models.SpanEvent:
        event = self.send_event(GenericEvent(uid, context, at))
        self.status = status
        return event

    def is_root(self) -> bool:
        """Whether the span has no parent."""
        return self.parent_span_id is None

    def has_children(self) -> bool:
        """Ask the server whether any span lies under this one."""
        return next(self.get_child_spans(), None) is not None

    def get_child_spans(self) -> LazyList[Span]:
        """List the spans directly under this one.

        Returns:
            The spans, as a lazy list.
        """

        def children() -> Iterator[Span]:
            for child in (pipeline.list_child_spans.sync(self.id, client=self._api)).child_spans:
                yield _span(child, self._api, self.pipeline_run_id)

        return LazyList(children(), SPAN)

    def get_events(self) -> LazyList[models.ListedSpanEvent]:
        """List the span's events, its start and end among them.

        Returns:
            The events, as a lazy list. Each has `event_uid`, `created_at` and `context_data`.

        Raises:
            APIError: The server lacks this call, which only the vendor's guides show.
        """

        def events() -> Iterator[models.ListedSpanEvent]:
            for event in (pipeline.list_span_events.sync(self.id, client=self._api)).events:
                if event.span_id in (None, self.id):
                    event.event_uid = event.event_uid or event.event_type
                    event.created_at = event.created_at or event.timestamp
                    yield event

        return LazyList(events(), EVENT)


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
    """Create a span and send its start event. If the reply to the creation is lost, look the span up."""
    context = context_body(context)  # A bad one is refused before the span exists.
    try:
        reply = pipeline.create_span.sync(run_id, client=api, body=span_body(run_id, uid, parent_id, job_uids, at))
        span = _span(reply.span, api, run_id)
    except AdocError as error:
        if not error.may_have_arrived or not (adopted := _unstarted(api, run_id, parent_id, uid)):
            raise
        span = adopted
    span._change_status("SPAN.START", models.SpanStatus.STARTED, context, at)
    return span


def _unstarted(api: Client, run_id: int, parent_id: int | None, uid: str) -> Span | None:
    """The span that a request with a lost reply created. One that has started belongs to someone else."""
    with suppress(AdocError):
        span = find_span(api, run_id, uid)
        if span.parent_span_id == parent_id and span.status in UNSTARTED:
            return span
    return None


def spans_of(api: Client, run_id: int, *, only_root: bool | None = None) -> Iterator[Span]:
    """A run's spans."""
    for span in pipeline.list_spans.sync_rows(Span, run_id, client=api, only_root_span=only_root):
        span.pipeline_run_id, span._api = run_id, api
        yield span


def find_span(api: Client, run_id: int, ref: Ref) -> Span:
    """A run's span, by uid or id."""
    ref = id_or_name("span", ref)
    if isinstance(ref, str) and not is_ambiguous(ref):
        return _span((pipeline.get_span.sync(run_id, ref, client=api)).span, api, run_id)
    for span in spans_of(api, run_id):
        if ref in (span.id, span.uid):
            return span
    raise not_found(f"span in run {run_id} called", ref)
