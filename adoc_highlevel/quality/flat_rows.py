"""The flat rows of checks and of their rules."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .._core.flat_rows import Column, FlatRow, joined
from .checks import Check, RuleOutcome
from .formats import capped_score, rule_name


class CheckedRule(NamedTuple):
    """A rule's outcome, with the check that it belongs to."""

    check: Check
    rule: RuleOutcome


def rules_of(checks: Iterable[Check]) -> list[CheckedRule]:
    """Each rule of each check."""
    return [CheckedRule(check, rule) for check in checks for rule in check.rules]


def failed_rule_names(check: Check) -> list[str]:
    """The names of the rules that were not met in full."""
    return [rule_name(rule) for rule in check.rules if not rule.passed]


CHECK: FlatRow[Check] = FlatRow(
    name=Column(str),
    execution_id=Column(object),  # A number in ADOC, and text in Glue.
    status=Column(str),
    passed=Column(bool),
    score=Column(float, capped_score),
    rows=Column(int),
    failed_rows=Column(int),
    failed_rules=Column(str, lambda one: joined(failed_rule_names(one)) or None),
    seconds=Column(float),
    reason=Column(str),
    failed_rows_location=Column(str),
)

RULE: FlatRow[CheckedRule] = FlatRow(
    name=Column(str, lambda one: one.check.name),
    execution_id=Column(object, lambda one: one.check.execution_id),
    rule=Column(str, lambda one: one.rule.name),
    column=Column(str, lambda one: one.rule.column),
    status=Column(str, lambda one: one.rule.status),
    passed=Column(bool, lambda one: one.rule.passed),
    score=Column(float, lambda one: capped_score(one.rule)),
    rows=Column(int, lambda one: one.rule.rows),
    failed_rows=Column(int, lambda one: one.rule.failed_rows),
    message=Column(str, lambda one: one.rule.message),
)
