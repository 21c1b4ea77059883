"""Whether a status is good news, for whatever colours it."""

from __future__ import annotations

from typing import Literal

Tone = Literal["good", "bad", "warn", "busy", "quiet"]

_WORDS: dict[Tone, str] = {
    "good": "ACTIVE COMPLETED FINISHED PASS SUCCEEDED SUCCESS SUCCESSFUL",
    "bad": "EMPTY ERROR ERRORED FAIL FAILED FAILURE MISSING NO_ROWS OBSERVATIONS STALE TIMEOUT TOO_FEW_ROWS",
    "warn": "ABORTED CANCELLED STOPPED WARNING",
    "busy": "CREATED IN_PROGRESS RUNNING STARTED STARTING WAITING WAITING_FOR_TURN",
}
_TONES = {word: tone for tone, words in _WORDS.items() for word in words.split()}


def tone_of(status: str | None) -> Tone:
    """The tone of a status word, from any of the services."""
    return _TONES.get((status or "").upper().replace(" ", "_"), "quiet")
