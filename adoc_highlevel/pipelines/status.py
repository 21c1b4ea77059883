"""What the statuses of a run mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineRun

_ENDED_STATUSES = {"COMPLETED", "FAILED", "ABORTED", "CANCELLED"}
_OPEN_STATUSES = {"STARTED", "CREATED", "RUNNING"}


def is_open(run: PipelineRun) -> bool:
    """Whether a run has not ended.

    Servers have several words for an open run. One with an unknown status is open until it has a finish time.
    """
    return run.status in _OPEN_STATUSES or (run.status not in _ENDED_STATUSES and run.finished_at is None)
