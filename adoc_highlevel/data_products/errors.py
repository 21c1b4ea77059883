"""What goes wrong with a transformation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from adoc_api.errors import InvalidInputError

if TYPE_CHECKING:
    from .results import CheckReport


class StepError(Exception):
    """One step cannot run. It reaches the user as a `Problem` that names the step."""


class TransformationError(InvalidInputError):
    """The transformation has problems, which `report` lists."""

    def __init__(self, report: CheckReport) -> None:
        super().__init__("\n".join(map(str, report.problems)))
        self.report = report
