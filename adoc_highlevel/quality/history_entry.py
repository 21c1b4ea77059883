"""One execution in a quality history, and its flat row."""

from __future__ import annotations

from datetime import datetime

import attrs

from .._core.flat_rows import Column, FlatRow, joined
from .checks import NO_ROWS, Check
from .flat_rows import failed_rule_names
from .formats import capped_score, score_text


@attrs.frozen(kw_only=True)
class HistoryEntry:
    """One execution of a policy, or one result of a Glue ruleset.

    Attributes:
        check: How it fared, judged as a gate with default settings judges it.
        time: When it started.
        slice: Which rows it checked, in a few words, such as "2027-01-02". None stands for all of them.
        slice_start: The earliest time that the slice covers, if it is a range of time.
        finished: False while it is running.
        superseded: Whether a later execution has checked the same range of time, as after a repair.
    """

    check: Check
    time: datetime | None = None
    slice: str | None = None
    slice_start: datetime | None = None
    finished: bool = True
    superseded: bool = False

    @property
    def passed(self) -> bool | None:
        """Whether a gate with default settings lets it through. None while it is running."""
        return self.check.passed if self.finished else None

    @property
    def status(self) -> str:
        """The service's word for the outcome, or NO_ROWS where a success was reported though nothing was read."""
        return NO_ROWS if self.check.read_nothing else self.check.status

    @property
    def score(self) -> float | None:
        """From 0 to 100, and at most 99.9999 if any row failed. None if there is none, or nothing was read."""
        return None if self.check.read_nothing or self.check.rows == 0 else capped_score(self.check)

    @property
    def failed_rules(self) -> list[str]:
        """The names of the rules that were not met in full."""
        return failed_rule_names(self.check)


def shown_score(entry: HistoryEntry) -> str:
    """An entry's score as a report shows it. It is empty if there is none."""
    return "" if entry.score is None else score_text(entry.check)


ENTRY: FlatRow[HistoryEntry] = FlatRow(
    time=Column(datetime),
    slice=Column(str),
    status=Column(str),
    passed=Column(bool),
    score=Column(float),
    rows=Column(int, lambda one: one.check.rows),
    failed_rows=Column(int, lambda one: one.check.failed_rows),
    failed_rules=Column(str, lambda one: joined(one.failed_rules) or None),
    name=Column(str, lambda one: one.check.name),
    execution_id=Column(object, lambda one: one.check.execution_id),
    slice_start=Column(datetime),
    superseded=Column(bool),
    reason=Column(str, lambda one: one.check.reason),
    failed_rows_location=Column(str, lambda one: one.check.failed_rows_location),
)
