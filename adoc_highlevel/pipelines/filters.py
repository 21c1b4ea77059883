"""Checks listed pipelines and runs against the caller's filters, since a server may lack or ignore one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .._core.arguments import as_list
from .status import has_failed

if TYPE_CHECKING:
    from datetime import datetime

    from adoc_api.pipeline.models import PipelineListing, PipelineRun


def may_match(
    row: PipelineListing,
    *,
    name: str | None,
    pipeline_source: str | None,
    run_result: Iterable[str] | None,
    owner: Iterable[str] | None,
    team: Iterable[str] | None,
    namespaces: Iterable[str] | None,
    pipeline_ids: Iterable[int] | None,
) -> bool:
    """False if the row itself shows that it is not wanted. A value that the row lacks proves nothing."""
    summary, meta = row.pipeline_summary, row.pipeline_summary.meta
    return (
        (not pipeline_ids or str(summary.id) in map(str, as_list(pipeline_ids)))
        and (_contains(summary.name, name) or _contains(summary.uid or "", name))
        and _contains(row.source_type, pipeline_source.split(",") if pipeline_source else None)
        and _contains(row.latest_run_result, run_result)
        and _contains(row.namespace, namespaces)
        and _contains(meta.owner if meta else None, owner)
        and _contains(meta.team if meta else None, team)
    )


def run_matches(run: PipelineRun, *, failed: bool, since: datetime | None) -> bool:
    """Whether a run has failed, if that is asked for, and is recent enough. One without any time counts as recent."""
    started = run.started_at or run.finished_at
    return (not failed or has_failed(run)) and (since is None or started is None or started >= since)


def _contains(value: str | None, wanted: Iterable[str] | None) -> bool:
    """How strictly a server compares is not published, so this is the loosest reading."""
    return value is None or not wanted or any(str(one).casefold() in value.casefold() for one in as_list(wanted))
