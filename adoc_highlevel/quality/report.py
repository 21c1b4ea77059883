"""One shape for the verdicts of ADOC, Glue and data product validations."""

from __future__ import annotations

from typing import Any

import attrs

from .._core.jsonable import jsonable
from ..errors import QualityError
from . import formats


@attrs.frozen(kw_only=True)
class RuleOutcome:
    """How one rule fared. `status` is the service's own word, and `score` runs from 0 to 100."""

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


@attrs.frozen(kw_only=True)
class Check:
    """How one policy, ruleset or validation fared. `reason` says why it did not pass."""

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
    #: Findings without a verdict, such as Glue's observations.
    notes: list[str] = attrs.Factory(list)


@attrs.frozen
class QualityReport:
    """The checks of one gate. A report without checks has not passed."""

    checks: list[Check]

    @property
    def passed(self) -> bool:
        return bool(self.checks) and all(check.passed for check in self.checks)

    def require_pass(self) -> QualityReport:
        """Return the report if it passed, and raise `QualityError` if not."""
        if not self.passed:
            raise QualityError(self)
        return self

    def to_dict(self) -> dict[str, Any]:
        """Everything in the report, as values that strict JSON can hold."""
        checks = [
            {
                **jsonable(attrs.asdict(check, filter=attrs.filters.exclude("rules"))),
                "rules": [jsonable(attrs.asdict(rule)) for rule in check.rules],
            }
            for check in self.checks
        ]
        return {"passed": self.passed, "checks": checks}

    def to_json(self) -> str:
        import orjson

        return orjson.dumps(self.to_dict(), option=orjson.OPT_INDENT_2).decode()

    def to_junit(self) -> str:
        """JUnit XML: a suite for each check, with a case for its verdict and one for each rule."""
        return formats.junit(self)

    def __str__(self) -> str:
        return formats.text(self)

    def _repr_html_(self) -> str:
        return formats.html(self)
