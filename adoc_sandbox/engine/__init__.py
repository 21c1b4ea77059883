"""Data files as tables, and rules evaluated on them by DuckDB. Calls block and are safe across threads."""

from adoc_highlevel._core.datafiles import Column

from .errors import DataError, Refused
from .evaluation import Outcome, RuleResult, evaluate
from .failed_rows import RuleSample, sample_failed_rows, write_failed_rows
from .markers import select_rows
from .profiling import ColumnProfile, Profile, profile, sample
from .query import Rows, Variables
from .rule_set import RuleSet
from .tables import Table, connect, discover, interrupt, open_table

__all__ = [
    "Column",
    "ColumnProfile",
    "DataError",
    "Outcome",
    "Profile",
    "Refused",
    "Rows",
    "RuleResult",
    "RuleSample",
    "RuleSet",
    "Table",
    "Variables",
    "connect",
    "discover",
    "evaluate",
    "interrupt",
    "open_table",
    "profile",
    "sample",
    "sample_failed_rows",
    "select_rows",
    "write_failed_rows",
]
