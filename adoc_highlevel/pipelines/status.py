"""What the statuses of a run mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineRun

_ENDED_STATUSES = {"COMPLETED", "FAILED", "ABORTED", "CANCELLED"}
_OPEN_STATUSES = {"STARTED", "CREATED", "RUNNING"}
_UNSUCCESSFUL = {"ABORTED", "CANCELLED", "ERROR", "ERRORED", "FAIL", "FAILED", "FAILURE", "STOPPED", "TIMEOUT"}


def is_open(run: PipelineRun) -> bool:
    """Whether a run has not ended.

    Servers have several words for an open run. One with an unknown status is open until it has a finish time.
    """
    return run.status in _OPEN_STATUSES or (run.status not in _ENDED_STATUSES and run.finished_at is None)


def run_outcome(run: PipelineRun) -> str:
    """The one word to show for a run. In the vendor's guides a run that failed is COMPLETED, with a bad result."""
    if run.result and run.status == "COMPLETED" and run.result.upper() in (*_UNSUCCESSFUL, "WARNING"):
        return run.result
    return run.status


def has_failed(run: PipelineRun) -> bool:
    """Whether a run failed or was stopped."""
    return run_outcome(run).upper() in _UNSUCCESSFUL
