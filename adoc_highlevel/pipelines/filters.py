"""Checks the rows of the pipeline list against the caller's filters, since a server may ignore one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .._core.arguments import as_list

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineListing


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


def _contains(value: str | None, wanted: Iterable[str] | None) -> bool:
    """How strictly a server compares is not published, so this is the loosest reading."""
    return value is None or not wanted or any(str(one).casefold() in value.casefold() for one in as_list(wanted))
