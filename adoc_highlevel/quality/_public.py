"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from .checks import Check, RuleOutcome
from .history import QualityHistory
from .history_entry import HistoryEntry
from .report import (
    PolicyExecutionCompletedWithErrorResultError,
    PolicyExecutionCompletedWithWarningError,
    QualityError,
    QualityReport,
)
