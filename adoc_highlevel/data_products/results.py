"""What a check and a preview give back, and the errors that carry a check's report."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import attrs

from adoc_api.errors import InvalidInputError

from .._core.text import printable
from .columns import Columns


@attrs.frozen
class Problem:
    """One finding of a check.

    Attributes:
        message: What was found.
        step: The name of the step, or None for a setting.
        column: The column, for a difference from the product's schema.
    """

    message: str
    step: str | None = None
    column: str | None = None

    def __str__(self) -> str:
        return printable(f"Step {self.step}: {self.message}" if self.step else self.message)


@attrs.frozen
class StepSchema:
    """The columns that come out of one step.

    Attributes:
        name: The name of the step.
        transform: The service's name for this kind of step, such as `group_by`.
        schema: Column names mapped to Spark types, in order.
        row_count: How many rows the step gave, if they were counted.
    """

    name: str
    transform: str
    schema: Columns
    row_count: int | None = None

    def __str__(self) -> str:
        return printable(f"{self.name}: " + ", ".join(f"{name} {kind}" for name, kind in self.schema.items()))


@attrs.frozen
class CheckReport:
    """The outcome of a check. It is true if nothing was found to be wrong.

    Attributes:
        problems: What is wrong.
        steps: The columns of each step, as far as an engine could work them out.
        schema: The columns of the output, or None if they were not worked out.
        unchecked: What the local engine could not judge. It may well be right, so it does not fail the check.
    """

    problems: list[Problem]
    steps: list[StepSchema] = attrs.Factory(list)
    schema: Columns | None = None
    unchecked: list[Problem] = attrs.Factory(list)

    @property
    def ok(self) -> bool:
        """Whether there are no problems. Some steps may still be `unchecked`."""
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def raise_for_problems(self) -> None:
        """Stop the program if something is wrong.

        Raises:
            TransformationError: There is at least one problem.
        """
        if self.problems:
            raise TransformationError(self)

    def to_dict(self) -> dict[str, Any]:
        """Return the report as JSON values, with `ok`."""
        return {"ok": self.ok, **attrs.asdict(self)}

    def __str__(self) -> str:
        unchecked = [f"Not checked: {entry}" for entry in self.unchecked]
        verdict = list(map(str, self.problems)) or ["No problems found" + (" in the rest" if unchecked else "")]
        return "\n".join([*map(str, self.steps), *unchecked, *verdict])


class TransformationError(InvalidInputError):
    """A transformation has problems.

    Attributes:
        report: The `CheckReport` that lists them.
    """

    def __init__(self, report: CheckReport) -> None:
        super().__init__("\n".join(map(str, report.problems or report.unchecked)))
        self.report = report


class UnsupportedPreviewError(TransformationError):
    """Nothing was found to be wrong, but the local engine cannot run the steps in `report.unchecked`."""


@attrs.frozen(slots=False)
class Preview:
    """The output of a local run.

    Attributes:
        table: The rows, as a `pyarrow.Table`.
        schema: Column names mapped to Spark types, in order.
        steps: The columns of each step.
        notes: Each cast that changed values, and each assumption that was made about a step of the service.
    """

    table: Any = attrs.field(repr=False)
    schema: Columns
    steps: list[StepSchema] = attrs.field(repr=False)
    notes: list[str]

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """One dict for each row. Timestamps are aware datetimes."""
        return list(self.table.to_pylist())

    def to_pandas(self) -> Any:
        """Return the rows as a pandas DataFrame."""
        return self.table.to_pandas()
