"""The parts of a quality report: one check for each policy, ruleset or validation, and an outcome for each rule."""

from __future__ import annotations

import attrs

#: Shown in place of a success that rests on no rows.
NO_ROWS = "NO_ROWS"


@attrs.frozen(kw_only=True)
class RuleOutcome:
    """How one rule fared. What the service did not report is None.

    Attributes:
        name: The rule's name.
        status: The service's own word for the outcome.
        passed: Whether the rule was met in full.
        id: The rule's id on the server.
        column: The column that it checks.
        score: From 0 to 100.
        rows: How many rows it read.
        failed_rows: How many of them failed.
        message: What the service said about it.
        metrics: What the service measured, by name.
    """

    name: str
    status: str
    passed: bool
    id: int | None = None
    column: str | None = None
    score: float | None = None
    rows: int | None = None
    failed_rows: int | None = None
    message: str | None = None
    metrics: dict[str, float] = attrs.Factory(dict)

    @property
    def success(self) -> bool:
        """The same as `passed`, under the name that ADOC's own results use."""
        return self.passed


@attrs.frozen(kw_only=True)
class Check:
    """How one policy, ruleset or validation fared. What the service did not report is None.

    Attributes:
        name: Its name.
        status: The service's own word for the outcome.
        passed: The gate's verdict. It may be False though the service saw a success, as when no rows were read.
        reason: Why it did not pass.
        execution_id: The id of the execution or result.
        score: From 0 to 100.
        rows: How many rows it read.
        failed_rows: How many of them failed.
        seconds: How long it ran.
        rules: How each rule fared.
        notes: Findings without a verdict, such as Glue's observations.
        read_nothing: Whether it is blocked because it read no rows, though the service saw a success.
        failed_rows_location: Where the service stored the rows that failed, in your own storage.
    """

    name: str
    status: str
    passed: bool
    reason: str | None = None
    execution_id: int | str | None = None
    score: float | None = None
    rows: int | None = None
    failed_rows: int | None = None
    seconds: float | None = None
    rules: list[RuleOutcome] = attrs.Factory(list)
    notes: list[str] = attrs.Factory(list)
    read_nothing: bool = False
    failed_rows_location: str | None = None
