"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from .errors import PolicyFileError
from .plan import AppliedPolicy, ApplyError, ApplyReport, FieldChange, Plan, PlannedPolicy, PullReport
