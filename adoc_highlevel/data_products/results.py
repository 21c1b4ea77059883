"""What a check and a preview give back."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import attrs

from .._core.text import printable
from .columns import Columns
from .errors import TransformationError


@attrs.frozen
class Problem:
    """`step` is the name of the step's output, and None for a setting. `column` is set for a schema difference."""

    message: str
    step: str | None = None
    column: str | None = None

    def __str__(self) -> str:
        return printable(f"Step {self.step}: {self.message}" if self.step else self.message)


@attrs.frozen
class StepSchema:
    """The columns that come out of one step."""

    name: str
    transform: str
    schema: Columns
    row_count: int | None = None

    def __str__(self) -> str:
        return printable(f"{self.name}: " + ", ".join(f"{name} {kind}" for name, kind in self.schema.items()))


@attrs.frozen
class CheckReport:
    """True if there are no problems. `steps` and `schema`, the output's columns, are filled in by an engine."""

    problems: list[Problem]
    steps: list[StepSchema] = attrs.Factory(list)
    schema: Columns | None = None

    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def raise_for_problems(self) -> None:
        if self.problems:
            raise TransformationError(self)

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, **attrs.asdict(self)}

    def __str__(self) -> str:
        verdict = list(map(str, self.problems)) or ["No problems found"]
        return "\n".join([*map(str, self.steps), *verdict])


@attrs.frozen(slots=False)
class Preview:
    """The output of a local run. `table` is a `pyarrow.Table`. `notes` says where a cast turned text into null."""

    table: Any = attrs.field(repr=False)
    schema: Columns
    steps: list[StepSchema] = attrs.field(repr=False)
    notes: list[str]

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """One dict for each row. Timestamps are aware datetimes."""
        return list(self.table.to_pylist())
