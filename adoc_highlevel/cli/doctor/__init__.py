"""`adoc doctor`: a read-only check of the settings, the connection and the server's replies."""

from __future__ import annotations

import click

from .. import failures, options, output
from ..output import Styled
from .findings import Finding, Status

_STYLES = {Status.OK: "green", Status.WARNING: "yellow", Status.FAILED: "red", Status.SKIPPED: "dim"}


@click.command(short_help="Check the settings, the connection and the server's replies.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True, max=3600),
    default=15,
    metavar="SECONDS",
    help="How long to wait for each reply; 15 by default.",
)
@options.as_json
@click.pass_context
def doctor(context: click.Context, timeout: float, as_json: bool) -> None:
    """Check the settings, proxy, certificate, keys, clock, server version and journal folder.

    Then read one small page of each main kind of thing, and compare the replies with this client's specs. Nothing is
    written. The report holds field names and types but no keys, host or data, so it can be pasted into a bug report.

    Exits with 1 if a check failed.
    """
    from .checks import run_checks, versions

    with output.progress("Checking"):
        findings = run_checks(timeout)
    passed = all(finding.status != Status.FAILED for finding in findings)
    if as_json:
        output.show_json({"passed": passed, "versions": versions(), "checks": findings})
    else:
        output.line(Styled(", ".join(f"{name} {version}" for name, version in versions().items()), "dim"))
        _show(findings)
    if not passed:
        context.exit(failures.FAILED)


def _show(findings: list[Finding]) -> None:
    rows: list[list[object]] = []
    for finding in findings:
        rows.append([Styled(finding.status, _STYLES[finding.status]), finding.check, finding.summary])
        rows += [["", "", difference] for difference in finding.differences]
        if finding.advice:
            rows.append(["", "", Styled(f"To do: {finding.advice}", "bold")])
    output.table(["STATUS", "CHECK", "FINDING"], rows, apart=True)
    counts = {status: sum(finding.status == status for finding in findings) for status in Status}
    output.lines([[], [", ".join(f"{count} {status}" for status, count in counts.items() if count)]])
    if any(finding.unknown_fields for finding in findings):
        output.line(Styled("Fields that the specs lack do no harm. --json lists them.", "dim"))
