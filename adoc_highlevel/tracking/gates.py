"""A gate inside a tracked block. Tracking only links and records it: the verdict always comes from the server."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import adoc_highlevel as public

if TYPE_CHECKING:
    from .blocks import TrackedSpan


def run(span: TrackedSpan, policies: tuple[Any, ...], options: dict[str, Any]) -> public.QualityReport:
    client = _client(span)
    with _recording_failure(span):
        return _record(span, client.gate(*policies, **{"pipeline_run_id": span.wait_for_id(), **options}))


async def run_async(span: TrackedSpan, policies: tuple[Any, ...], options: dict[str, Any]) -> public.QualityReport:
    from asyncio import to_thread

    client = public.AsyncAdocClient.using(_client(span).api)
    options = {"pipeline_run_id": await to_thread(span.wait_for_id), **options}
    with _recording_failure(span):
        return _record(span, await client.gate(*policies, **options))


def _client(span: TrackedSpan) -> public.AdocClient:
    return span._tracker.client if span._tracker else public.AdocClient()


@contextmanager
def _recording_failure(span: TrackedSpan) -> Iterator[None]:
    try:
        yield
    except public.QualityError as error:
        _record(span, error.report)
        raise


def _record(span: TrackedSpan, report: public.QualityReport) -> public.QualityReport:
    span.event("gate.passed" if report.passed else "gate.failed", **report.to_dict())
    return report
