"""A quality report as text, JUnit XML and HTML."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from .._core.flat_rows import html_table
from .._core.text import printable
from .checks import Check, RuleOutcome

T = TypeVar("T", Check, RuleOutcome)

COLUMNS = ("Rule", "Status", "Failed rows", "Rows", "Detail")
BEST_IMPERFECT_SCORE = 99.9999


def all_passed(checks: Sequence[Check]) -> bool:
    """Whether there are checks, and each passed."""
    return bool(checks) and all(check.passed for check in checks)


def failures_first(outcomes: Iterable[T]) -> list[T]:
    """Checks or rules in the order in which they are shown."""
    return sorted(outcomes, key=lambda outcome: outcome.passed)


def headline(checks: Sequence[Check]) -> str:
    """The verdict of the whole gate, in one line."""
    passed = sum(check.passed for check in checks)
    return f"Quality gate {'passed' if all_passed(checks) else 'failed'}: {passed} of {len(checks)} checks passed"


def summary(check: Check) -> str:
    """A check's status, counts and reason, in one line."""
    facts = [check.status]
    if check.score is not None:
        facts.append(f"score {score_text(check)}")
    if check.rows is not None:
        failed = check.failed_rows
        facts.append(f"{failed:,} of {check.rows:,} rows failed" if failed else f"{check.rows:,} rows")
    if check.execution_id is not None:
        facts.append(f"execution {check.execution_id}")
    return printable(f"{check.name}: {', '.join(facts)}" + (f". {check.reason}" if check.reason else ""))


def capped_score(outcome: Check | RuleOutcome) -> float | None:
    """A score that is 100 only for perfect data, though the service may have rounded up to that."""
    rules = outcome.rules if isinstance(outcome, Check) else []
    has_failed_rows = outcome.failed_rows or any(rule.failed_rows for rule in rules)
    if outcome.score is None or (outcome.score >= 100 and not has_failed_rows):
        return outcome.score
    return min(outcome.score, BEST_IMPERFECT_SCORE)


def score_text(check: Check) -> str:
    """A check's score, to six digits. It is empty if there is none."""
    score = capped_score(check)
    if score is None or check.score is None:
        return ""
    return "below 100" if score < 100 <= check.score else f"{score:.6g}"


def rule_name(rule: RuleOutcome) -> str:
    """A rule's name, with its column unless the name holds that."""
    return rule.name if not rule.column or rule.column in rule.name else f"{rule.name} ({rule.column})"


def cells(rule: RuleOutcome) -> list[str]:
    """A rule's row of the table, under `COLUMNS`."""
    counts = ["" if count is None else f"{count:,}" for count in (rule.failed_rows, rule.rows)]
    return [printable(cell) for cell in (rule_name(rule), rule.status, *counts, rule.message or "")]


def _finding(rule: RuleOutcome) -> str:
    name, status, failed, rows, message = cells(rule)
    counts = f"{failed} of {rows} rows failed" if rule.failed_rows and rows else ""
    return f"{name}: {', '.join(filter(None, (status, counts, message)))}"


def text(checks: Sequence[Check]) -> str:
    """The report as plain text, with only the rules that were not met."""
    lines = [headline(checks)]
    for check in failures_first(checks):
        lines.append(f"{'PASS' if check.passed else 'FAIL'}  {summary(check)}")
        lines += [f"      - {_finding(rule)}" for rule in check.rules if not rule.passed]
        lines += [f"      note: {printable(note)}" for note in check.notes]
    return "\n".join(lines)


def junit(checks: Sequence[Check]) -> str:
    """The report as JUnit XML."""
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    root = Element("testsuites", name="quality gate")
    for check in failures_first(checks):
        name = printable(check.name)
        # A rule that fell short in a check that passed is shown, but must not fail a build that the gate let through.
        cases = [("verdict", check.passed, summary(check))]
        cases += [(cells(rule)[0], rule.passed or check.passed, _finding(rule)) for rule in check.rules]
        failures = sum(not passed for _, passed, _ in cases)
        suite = SubElement(
            root,
            "testsuite",
            name=name,
            tests=str(len(cases)),
            failures=str(failures),
            time=f"{check.seconds or 0:.3f}",
        )
        for title, passed, message in cases:
            case = SubElement(suite, "testcase", classname=name, name=title)
            detail = SubElement(case, "system-out") if passed else SubElement(case, "failure", message=message)
            detail.text = message
        if check.notes:
            SubElement(suite, "system-out").text = "\n".join(map(printable, check.notes))
    indent(root)
    return tostring(root, "utf-8", xml_declaration=True).decode()  # type: ignore[no-any-return]


def html(checks: Sequence[Check]) -> str:
    """The report as a piece of HTML, for notebooks."""
    from html import escape

    parts = [f"<p><strong>{headline(checks)}</strong></p>"]
    for check in failures_first(checks):
        parts.append(f"<p><strong>{'PASS' if check.passed else 'FAIL'}</strong> {escape(summary(check))}</p>")
        if check.rules:
            rules = failures_first(check.rules)
            parts.append(html_table(COLUMNS, map(cells, rules), [not rule.passed for rule in rules]))
        parts += [f"<p>Note: {escape(printable(note))}</p>" for note in check.notes]
    return "".join(parts)
