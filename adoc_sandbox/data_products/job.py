"""The work of one job: run the steps, hold the output to the product's schema, and write it. It blocks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from adoc_api.data_products import models
from adoc_api.errors import AdocError
from adoc_highlevel.data_products import CheckReport
from adoc_highlevel.data_products.columns import differences, schema_field
from adoc_highlevel.data_products.structure import step_problems
from adoc_sandbox.service import Json

#: The most rows that a job may write.
MAX_ROWS = 1_000_000


@dataclass
class Outcome:
    """How a job ended, with what it leaves for the log, the builder's state and the validations."""

    succeeded: bool = False
    errors: list[str] = field(default_factory=list)
    log: list[str] = field(default_factory=list)
    steps: list[Json] = field(default_factory=list)
    #: How many expectations were checked, and what each failed one found.
    expectations: int = 0
    unmet: list[str] = field(default_factory=list)


def run_job(
    builder: models.Builder, files: Mapping[str, Path], schema: models.TableSchema | None, folder: Path
) -> Outcome:
    """Run a builder on the files of its inputs, and write the product's table into `folder`."""
    outcome = Outcome()
    try:
        report, table = _run_steps(builder, files)
    except AdocError as error:
        return Outcome(errors=[str(error)])
    outcome.steps = _states(builder, report)
    if report.problems or report.unchecked or report.schema is None:
        outcome.errors = list(map(str, report.problems + report.unchecked))
        return outcome
    outcome.log = [f"Step {step.name} ({step.transform}): {step.row_count} rows" for step in report.steps]
    if builder.preview:
        outcome.succeeded = True
        outcome.log.append(f"Previewed {table.num_rows} rows; nothing was written")
    elif schema is None:
        outcome.errors = ["The product has no schema"]
    elif table.num_rows > MAX_ROWS:
        outcome.errors = [f"The sandbox does not emulate outputs of more than {MAX_ROWS:,} rows"]
    elif mismatches := list(differences(report.schema, schema)):
        # As on the service, the details of a mismatch are in the validations and not in the log.
        outcome.unmet = [message for _, message in mismatches]
        outcome.expectations = len({*report.schema, *(column.name for column in schema.fields)})
        outcome.log.append("Nothing was written: see the quality validations")
    else:
        _write(table, folder, builder.finalisers.write_config.mode)
        outcome.succeeded = True
        outcome.log.append(f"Wrote {table.num_rows} rows ({builder.finalisers.write_config.mode})")
        if builder.finalisers.enable_quality:
            outcome.expectations, outcome.unmet = _validate(table, schema)
    return outcome


def _run_steps(builder: models.Builder, files: Mapping[str, Path]) -> tuple[CheckReport, Any]:
    if problems := step_problems(builder):
        return CheckReport(problems), None
    from adoc_highlevel.data_products.run import start_run

    limits = {key: int(source.preview_limit or 10) for key, source in builder.inputs.items() if builder.preview}
    with start_run(builder, files, None, limits) as run:
        table = run.collect(MAX_ROWS + 1)
        if not run.failed:
            run.count_rows()
        return run.report(), table


def _states(builder: models.Builder, report: CheckReport) -> list[Json]:
    planned = {step.name: step for step in report.steps}
    errors = {problem.step: problem.message for problem in report.problems + report.unchecked}
    states = []
    for step in builder.transformations:
        state = models.StepState(step.transform, error=errors.get(step.output))
        if result := planned.get(step.output):
            state.schema = [schema_field(name, kind) for name, kind in result.schema.items()]
            state.row_count = result.row_count
        states.append(state.to_dict())
    return states


def _write(table: Any, folder: Path, mode: str) -> None:
    import pyarrow.parquet

    folder.mkdir(exist_ok=True)
    target = folder / "rows.parquet"
    if mode == "append" and target.exists():
        table = pyarrow.concat_tables([pyarrow.parquet.read_table(target), table], promote_options="permissive")
    # A reader sees the table from before this job or from after it, and never a part.
    draft = folder.with_suffix(".draft")
    pyarrow.parquet.write_table(table, draft)
    draft.replace(target)


def _validate(table: Any, schema: models.TableSchema) -> tuple[int, list[str]]:
    """Each column has its type, which is known by now. One that is not optional has no nulls, and the key is unique."""
    required = [column.name for column in schema.fields if not column.optional]
    key = [column.name for column in schema.fields if column.primary]
    unmet = [f"the column {name!r} has {nulls} nulls" for name in required if (nulls := table[name].null_count)]
    if key and (repeats := table.num_rows - table.group_by(key).aggregate([]).num_rows):
        unmet.append(f"{repeats} rows repeat the key {', '.join(key)}")
    return len(schema.fields) + len(required) + bool(key), unmet
