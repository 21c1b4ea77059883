"""Data files as tables, and rules evaluated on them by DuckDB. Calls block and are safe across threads."""

from .errors import ConfigError, DataError, EngineError, Refused
from .evaluation import Outcome, RuleResult, evaluate
from .markers import select_rows
from .profiling import ColumnProfile, Profile, profile, sample
from .query import Rows, Variables
from .rules import Rule, Thresholds, parse_rule
from .tables import Column, Table, connect, discover, open_table

__all__ = [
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
    "select_rows",
]
