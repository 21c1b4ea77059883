"""A quality report as text, JUnit XML and HTML."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from .._core.text import printable
from .checks import Check, RuleOutcome

T = TypeVar("T", Check, RuleOutcome)

COLUMNS = ("Rule", "Status", "Failed rows", "Rows", "Detail")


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
        has_failed_rows = bool(check.failed_rows) or any(rule.failed_rows for rule in check.rules)
        facts.append(f"score {_score(check.score, has_failed_rows=has_failed_rows)}")
    if check.rows is not None:
        failed = check.failed_rows
        facts.append(f"{failed:,} of {check.rows:,} rows failed" if failed else f"{check.rows:,} rows")
    if check.execution_id is not None:
        facts.append(f"execution {check.execution_id}")
    return printable(f"{check.name}: {', '.join(facts)}" + (f". {check.reason}" if check.reason else ""))


def _score(score: float, *, has_failed_rows: bool) -> str:
    """Only perfect data shows 100, though we or the service may have rounded up to it."""
    text = f"{score:.6g}"
    if text != "100":
        return text
    return "99.9999" if score < 100 else "below 100" if has_failed_rows else text


def cells(rule: RuleOutcome) -> list[str]:
    """A rule's row of the table, under `COLUMNS`."""
    counts = ["" if count is None else f"{count:,}" for count in (rule.failed_rows, rule.rows)]
    name = rule.name if not rule.column or rule.column in rule.name else f"{rule.name} ({rule.column})"
    return [printable(cell) for cell in (name, rule.status, *counts, rule.message or "")]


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

    def row(tag: str, values: tuple[str, ...] | list[str], passed: bool = True) -> str:
        style = "text-align:left" + ("" if passed else ";color:#d1242f")
        return "<tr>" + "".join(f'<{tag} style="{style}">{escape(value)}</{tag}>' for value in values) + "</tr>"

    parts = [f"<p><strong>{headline(checks)}</strong></p>"]
    for check in failures_first(checks):
        parts.append(f"<p><strong>{'PASS' if check.passed else 'FAIL'}</strong> {escape(summary(check))}</p>")
        if check.rules:
            rows = "".join(row("td", cells(rule), rule.passed) for rule in failures_first(check.rules))
            parts.append(f"<table>{row('th', COLUMNS)}{rows}</table>")
        parts += [f"<p>Note: {escape(printable(note))}</p>" for note in check.notes]
    return "".join(parts)
