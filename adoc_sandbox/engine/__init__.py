"""Data files as tables, and rules evaluated on them by DuckDB. Calls block and are safe across threads."""

from adoc_highlevel._core.datafiles import Column
from adoc_highlevel.policies.files import settings
from adoc_highlevel.policies.files.rules import Rule, Thresholds, parse_rule

from .check import Check
from .errors import ConfigError, DataError, EngineError, Refused
from .evaluation import Outcome, RuleResult, evaluate
from .failed_rows import RuleSample, sample_failed_rows, write_failed_rows
from .markers import select_rows
from .profiling import ColumnProfile, Profile, profile, sample
from .query import Rows, Variables
from .tables import Table, connect, discover, open_table

__all__ = [
    "Check",
    "Column",
    "ColumnProfile",
    "ConfigError",
    "DataError",
    "EngineError",
    "Outcome",
    "Profile",
    "Refused",
    "Rows",
    "Rule",
    "RuleResult",
    "RuleSample",
    "Table",
    "Thresholds",
    "Variables",
    "connect",
    "discover",
    "evaluate",
    "open_table",
    "parse_rule",
    "profile",
    "sample",
    "sample_failed_rows",
    "select_rows",
    "settings",
    "write_failed_rows",
]
