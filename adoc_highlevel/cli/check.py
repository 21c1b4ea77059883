"""`adoc check`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from adoc_api.extras import needs

from . import gate, options, output

if TYPE_CHECKING:
    from adoc_sandbox.checking import FileReport

_LONGEST_CELL = 40


@click.command(short_help="Evaluate a file's policies on its own data, with no server.")
@click.argument("file", type=click.Path(exists=True, dir_okay=False))
@click.argument("policies", nargs=-1, metavar="[POLICY]...")
@gate.gate_options
@click.option(
    "--failed-rows",
    type=options.OutputFile(),
    help="Write every row that fails, with its rules, to this .csv or .parquet file.",
)
@click.option(
    "--sample-rows",
    type=click.IntRange(0),
    default=3,
    metavar="N",
    help="How many failing rows to show for each rule; 3 by default. 0 keeps rows out of a CI log.",
)
def check(
    file: str,
    policies: tuple[str, ...],
    incremental: bool,
    failed_rows: Path | None,
    sample_rows: int,
    as_json: bool,
    junit: Path | None,
    **how: Any,
) -> None:
    """Evaluate a YAML file's policies on the CSV and Parquet files of its `datasources`.

    It needs no server and no keys. The report and the exit status are those of `adoc gate`.

    \b
    adoc check policies.yaml --failed-rows failed.csv
    """
    if incremental:
        raise click.UsageError("--incremental needs a server, which remembers the last run. Use --day or --from")
    with needs("sandbox"):
        from adoc_sandbox.checking import check as check_file

    from ..quality.report import QualityError

    reports: list[Any] = []

    def judge(**progress: Any) -> FileReport:
        shown = 0 if as_json else sample_rows
        try:
            reports.append(check_file(file, *policies, failed_rows=failed_rows, sample_rows=shown, **how, **progress))
        except QualityError as error:
            reports.append(error.report)
        report: FileReport = reports[0]
        return report

    try:
        gate.conclude(judge, as_json, junit)
    finally:
        if reports and not as_json:
            _show_rows(reports[0], failed_rows)


def _show_rows(report: FileReport, failed_rows: Path | None) -> None:
    for policy, samples in report.samples.items():
        for sample in samples:
            output.line()
            output.heading(f"{policy}: {sample.rule.name}", " fails on rows such as")
            names = list(dict.fromkeys(name for row in sample.rows for name in row))
            first = [name for name in names if name == "side" or _is_checked(name, sample.rule.columns)]
            names = first + [name for name in names if name not in first]
            output.table(names, [[_cell(row.get(name)) for name in names] for row in sample.rows], indent=2)
    if failed_rows:
        output.lines([[], [f"Wrote {report.failed_rows_written:,} failed rows to {failed_rows}"]])


def _is_checked(name: str, columns: tuple[str, ...]) -> bool:
    from .._core.datafiles import fold

    return fold(name) in map(fold, columns)


def _cell(value: str | None) -> object:
    if value is None:
        return output.Styled("NULL", "dim")
    return value if len(value) <= _LONGEST_CELL else value[: _LONGEST_CELL - 3] + "..."
