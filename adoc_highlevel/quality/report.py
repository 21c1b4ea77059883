"""One report for the verdicts of ADOC, Glue and data product validations, and the errors that carry it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import attrs

from adoc_api.errors import AdocError

from .._core.jsonable import jsonable
from . import formats
from .checks import Check, RuleOutcome
from .flat_rows import CHECK, RULE, rules_of

if TYPE_CHECKING:
    import pandas

__all__ = [
    "Check",
    "PolicyExecutionCompletedWithErrorResultError",
    "PolicyExecutionCompletedWithWarningError",
    "QualityError",
    "QualityReport",
    "RuleOutcome",
]


@attrs.frozen
class QualityReport:
    """The checks of one gate. `str()` gives it as text, failures first, and a notebook shows it as tables.

    Attributes:
        checks: One check for each policy, ruleset or validation, in the order that the caller named them.

    Example:
        print([check.name for check in report.checks if not check.passed])
    """

    checks: list[Check]

    @property
    def passed(self) -> bool:
        """Whether every check passed. A report without checks has not passed."""
        return formats.all_passed(self.checks)

    def require_pass(self) -> QualityReport:
        """Raise unless the report passed.

        Returns:
            This report.

        Raises:
            QualityError: It did not pass.
        """
        if not self.passed:
            raise QualityError(self)
        return self

    def to_dict(self) -> dict[str, Any]:
        """Give everything in the report as values that strict JSON can hold.

        Returns:
            A dict with `passed` and `checks`.
        """
        checks = [
            {
                **jsonable(attrs.asdict(check, filter=attrs.filters.exclude("rules"))),
                "rules": [jsonable(attrs.asdict(rule)) for rule in check.rules],
            }
            for check in self.checks
        ]
        return {"passed": self.passed, "checks": checks}

    def to_json(self) -> str:
        """Give the report as JSON.

        Returns:
            What `to_dict` gives, as indented text.
        """
        import orjson

        return orjson.dumps(self.to_dict(), option=orjson.OPT_INDENT_2).decode()

    def to_junit(self) -> str:
        """Give the report in the form that CI systems show.

        Returns:
            JUnit XML: a suite for each check, with a case for its verdict and one for each rule.
        """
        return formats.junit(self.checks)

    def to_pandas(self, *, rules: bool = False) -> pandas.DataFrame:
        """Give the report as a DataFrame.

        Args:
            rules: Give a row for each rule of each check.

        Returns:
            By default, a row for each check. A score is at most 99.9999 if any row failed.

        Raises:
            MissingExtraError: pandas is not installed.
        """
        return RULE.to_pandas(rules_of(self.checks)) if rules else CHECK.to_pandas(self.checks)

    def __str__(self) -> str:
        return formats.text(self.checks)

    def _repr_html_(self) -> str:
        return formats.html(self.checks)


class QualityError(AdocError):
    """The data did not pass.

    Attributes:
        report: The `QualityReport` that says why.
        execution_id: The execution of the first check that failed.
    """

    def __init__(self, report: QualityReport) -> None:
        super().__init__(str(report))
        self.report = report
        self.execution_id = next((check.execution_id for check in report.checks if not check.passed), None)


class PolicyExecutionCompletedWithErrorResultError(QualityError):
    """An execution ended ERRORED, ABORTED or SKIPPED."""


class PolicyExecutionCompletedWithWarningError(QualityError):
    """An execution ended with WARNING, and the caller asked to fail on that."""
