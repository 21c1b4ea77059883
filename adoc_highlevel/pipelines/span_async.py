"""A span of a pipeline run."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from datetime import datetime

from adoc_api import Client, pipeline
from adoc_api.errors import AdocError
from adoc_api.pipeline import models

from .._core.arguments import Ref, id_or_name
from .._core.handle import Handle
from .._core.lazy_list import AsyncLazyList
from .._core.lookup_async import is_ambiguous, not_found
from .flat_rows import EVENT, SPAN
from .inputs import Context, GenericEvent, LogEvent, context_body, event_body, span_body

UNSTARTED = (None, models.SpanStatus.INITIALIZED)


class AsyncSpan(Handle, models.Span):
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

    async def create_child_span(
        self,
        uid: str,
        *,
        associated_job_uids: Iterable[str] = (),
        context_data: Context | None = None,
        created_at: datetime | None = None,
    ) -> AsyncSpan:
        """Start a span under this one.

        Args:
            uid: The span's name. Keep it unique within the run.
            associated_job_uids: The jobs that the span times.
            context_data: Any values of your own, to store with its start event.
            created_at: When it started, for work that has happened already.

        Returns:
            The started span. Close it with `end`, `failed` or `abort`.
        """
        return await start_span(
            self._api, self.pipeline_run_id, self.id, uid, associated_job_uids, context_data, created_at
        )

    async def send_event(self, span_event: GenericEvent | LogEvent) -> models.SpanEvent:
        """Record an event on the span.

        Args:
            span_event: A `GenericEvent` or a `LogEvent`.

        Returns:
            The stored event.

        Example:
            span.send_event(GenericEvent("copied", {"rows": 1200}))
        """
        body = event_body(self.id, span_event)
        return (await pipeline.create_span_event.asyncio(self.id, client=self._api, body=body)).event

    async def end(self, context_data: Context | None = None, *, created_at: datetime | None = None) -> models.SpanEvent:
        """Close the span as a success.

        Args:
            context_data: Any values of your own, to store with the closing event.
            created_at: When it happened, if that was not just now.

        Returns:
            The closing event.
        """
        return await self._change_status("SPAN.END", models.SpanStatus.FINISHED, context_data, created_at)

    async def failed(
        self, context_data: Context | None = None, *, created_at: datetime | None = None
    ) -> models.SpanEvent:
        """Close the span as a failure.

        Args:
            context_data: Any values of your own, to store with the closing event.
            created_at: When it happened, if that was not just now.

        Returns:
            The closing event.
        """
        return await self._change_status("SPAN.FAILED", models.SpanStatus.ERRORED, context_data, created_at)

    async def abort(
        self, context_data: Context | None = None, *, created_at: datetime | None = None
    ) -> models.SpanEvent:
        """Close the span as cancelled.

        Args:
            context_data: Any values of your own, to store with the closing event.
            created_at: When it happened, if that was not just now.

        Returns:
            The closing event.
        """
        return await self._change_status("SPAN.ABORTED", models.SpanStatus.ABORTED, context_data, created_at)

    async def _change_status(
        self, uid: str, status: models.SpanStatus, context: Context | None, at: datetime | None
    ) -> models.SpanEvent:
        event = await self.send_event(GenericEvent(uid, context, at))
        self.status = status
        return event

    def is_root(self) -> bool:
        """Whether the span has no parent."""
        return self.parent_span_id is None

    async def has_children(self) -> bool:
        """Ask the server whether any span lies under this one."""
        return await anext(self.get_child_spans(), None) is not None

    def get_child_spans(self) -> AsyncLazyList[AsyncSpan]:
        """List the spans directly under this one.

        Returns:
            The spans, as a lazy list.
        """

        async def children() -> AsyncIterator[AsyncSpan]:
            for child in (await pipeline.list_child_spans.asyncio(self.id, client=self._api)).child_spans:
                yield _span(child, self._api, self.pipeline_run_id)

        return AsyncLazyList(children(), SPAN)

    def get_events(self) -> AsyncLazyList[models.ListedSpanEvent]:
        """List the span's events, its start and end among them.

        Returns:
            The events, as a lazy list. Each has `event_uid`, `created_at` and `context_data`.

        Raises:
            APIError: The server lacks this call, which only the vendor's guides show.
        """

        async def events() -> AsyncIterator[models.ListedSpanEvent]:
            for event in (await pipeline.list_span_events.asyncio(self.id, client=self._api)).events:
                if event.span_id in (None, self.id):
                    event.event_uid = event.event_uid or event.event_type
                    event.created_at = event.created_at or event.timestamp
                    yield event

        return AsyncLazyList(events(), EVENT)


def _span(model: models.Span, api: Client, run_id: int) -> AsyncSpan:
    model.pipeline_run_id = run_id
    return AsyncSpan._from_model(model, api)


async def start_span(
    api: Client,
    run_id: int,
    parent_id: int | None,
    uid: str,
    job_uids: Iterable[str],
    context: Context | None,
    at: datetime | None,
) -> AsyncSpan:
    """Create a span and send its start event. If the reply to the creation is lost, look the span up."""
    context = context_body(context)  # A bad one is refused before the span exists.
    try:
        reply = await pipeline.create_span.asyncio(
            run_id, client=api, body=span_body(run_id, uid, parent_id, job_uids, at)
        )
        span = _span(reply.span, api, run_id)
    except AdocError as error:
        if not error.may_have_arrived or not (adopted := await _unstarted(api, run_id, parent_id, uid)):
            raise
        span = adopted
    await span._change_status("SPAN.START", models.SpanStatus.STARTED, context, at)
    return span


async def _unstarted(api: Client, run_id: int, parent_id: int | None, uid: str) -> AsyncSpan | None:
    """The span that a request with a lost reply created. One that has started belongs to someone else."""
    with suppress(AdocError):
        span = await find_span(api, run_id, uid)
        if span.parent_span_id == parent_id and span.status in UNSTARTED:
            return span
    return None


async def spans_of(api: Client, run_id: int, *, only_root: bool | None = None) -> AsyncIterator[AsyncSpan]:
    """A run's spans."""
    for span in await pipeline.list_spans.asyncio_rows(AsyncSpan, run_id, client=api, only_root_span=only_root):
        span.pipeline_run_id, span._api = run_id, api
        yield span


async def find_span(api: Client, run_id: int, ref: Ref) -> AsyncSpan:
    """A run's span, by uid or id."""
    ref = id_or_name("span", ref)
    if isinstance(ref, str) and not is_ambiguous(ref):
        return _span((await pipeline.get_span.asyncio(run_id, ref, client=api)).span, api, run_id)
    async for span in spans_of(api, run_id):
        if ref in (span.id, span.uid):
            return span
    raise not_found(f"span in run {run_id} called", ref)
