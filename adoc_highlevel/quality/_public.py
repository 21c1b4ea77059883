"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from .checks import Check, RuleOutcome
from .report import (
    PolicyExecutionCompletedWithErrorResultError,
    PolicyExecutionCompletedWithWarningError,
    QualityError,
    QualityReport,
)
