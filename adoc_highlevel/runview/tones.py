"""Whether a status is good news, for whatever colours it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineRun

Tone = Literal["good", "bad", "warn", "busy", "quiet"]

_WORDS: dict[Tone, str] = {
    "good": "ACTIVE COMPLETED FINISHED PASS SUCCEEDED SUCCESS SUCCESSFUL",
    "bad": "ERROR ERRORED FAIL FAILED FAILURE TIMEOUT",
    "warn": "ABORTED CANCELLED STOPPED WARNING",
    "busy": "CREATED IN_PROGRESS RUNNING STARTED STARTING WAITING WAITING_FOR_TURN",
}
_TONES = {word: tone for tone, words in _WORDS.items() for word in words.split()}


def tone_of(status: str | None) -> Tone:
    """The tone of a status word, from any of the services."""
    return _TONES.get((status or "").upper().replace(" ", "_"), "quiet")


def run_outcome(run: PipelineRun) -> str:
    """The one word to show for a run. In the vendor's guides a run that failed is COMPLETED, with a bad result."""
    return (
        run.result
        if run.result and run.status == "COMPLETED" and tone_of(run.result) in ("bad", "warn")
        else run.status
    )
