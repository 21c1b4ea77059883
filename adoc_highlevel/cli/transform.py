"""`adoc transform`."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import click

from . import failures, options, output

if TYPE_CHECKING:
    from ..data_products.client import DataProductClient
    from ..data_products.results import CheckReport, StepSchema
    from ..data_products.transformation import Transformation

builder_file = click.argument("file", type=click.Path(exists=True, dir_okay=False))
engine = options.together(
    click.option(
        "--input",
        "inputs",
        multiple=True,
        metavar="[KEY=]PATH",
        help="A CSV or Parquet file for an input. With several inputs, give each one's key or id.",
    ),
    click.option("--spark", metavar="URL", help="A Spark Connect server to use, in place of the embedded engine."),
)


@click.group(short_help="Check, preview and submit data product transformations.")
def transform() -> None:
    """Check, preview and submit a data product transformation. FILE holds the service's JSON.

    DATA_PRODUCTS_URL, _ORG and _TOKEN (or _USER and _PASSWORD) name the service.
    """


@transform.command(short_help="Look for problems, before the service does.")
@builder_file
@engine
@click.option("--schema", type=click.File("rb"), help="JSON with the product's schema, or its columns and types.")
@click.option("--product", metavar="ID", help="Take the inputs' schemas and the product's from the service.")
@options.as_json
def check(file: str, inputs: Sequence[str], spark: str | None, schema: Any, product: str | None, as_json: bool) -> None:
    """Look for problems in names, settings and SQL syntax and, given inputs or a product, in each step's columns."""
    if product and (inputs or schema):
        raise click.UsageError("--product stands in for --input and --schema")
    transformation = _load(file)
    with output.progress("Checking"):
        if product:
            report = _client().check(product, transformation, spark=spark)
        else:
            report = transformation.check(_sources(inputs), schema=schema and _read_schema(schema), spark=spark)
    _conclude(report, as_json)


@transform.command()
@builder_file
@engine
@click.option("--limit", type=click.IntRange(0), metavar="N", help="Keep the first N rows; 20 on a terminal, else all.")
@options.as_json
def preview(file: str, inputs: Sequence[str], spark: str | None, limit: int | None, as_json: bool) -> None:
    """Run the steps on local files, and print the rows."""
    from .._core.jsonable import jsonable
    from ..data_products.results import TransformationError, UnsupportedPreviewError

    transformation = _load(file)
    if not inputs:
        raise click.UsageError(f"Give an --input for {', '.join(transformation.input_keys)}")
    first_rows_only = limit is None and output.on_terminal() and not as_json
    try:
        with output.progress("Running"):
            result = transformation.preview(_sources(inputs), limit=20 if first_rows_only else limit, spark=spark)
    except UnsupportedPreviewError as error:
        if as_json:
            output.show_json(error.report.to_dict())
        failures.say("error", f"This cannot be previewed locally. {error}")
        raise click.exceptions.Exit(failures.NO_VERDICT) from None
    except TransformationError as error:
        return _conclude(error.report, as_json)
    if as_json:
        return output.show_json(
            {"schema": result.schema, "rows": [jsonable(row) for row in result.rows], "notes": result.notes}
        )
    for note in result.notes:
        failures.say("note", note)
    rows = (
        [value if isinstance(value, int | float | None) else str(value) for value in row.values()]
        for row in result.rows
    )
    output.listing(list(result.schema), rows, empty="There are no rows.")
    if first_rows_only and len(result.rows) == 20:
        output.line(output.Styled("These are the first 20 rows; --limit gives more.", "dim"))
    return None


@transform.command(short_help="Replace a product's transformation, and wait for its job.")
@builder_file
@click.argument("product")
@click.option("--no-wait", is_flag=True, help="Return once the service has it.")
@click.option("--no-check", is_flag=True, help="Send it unchecked, as for a transform that is newer than this client.")
@options.timeout
@options.as_json
def submit(file: str, product: str, no_wait: bool, no_check: bool, timeout: float, as_json: bool) -> None:
    """Replace the transformation of the product with this id, and wait for its job."""
    import attrs

    from .._core.jsonable import jsonable
    from ..data_products.jobs import TransformationFailedError

    transformation, client, failure = _load(file), _client(), None
    if not no_check and not (report := transformation.check()):
        return _conclude(report, as_json)
    try:
        with output.progress("Submitting") as show:
            job = client.submit(
                product,
                transformation,
                check=False,
                wait=not no_wait,
                timeout=timeout,
                on_poll=lambda now: show({"job": now.status}),
            )
    except TransformationFailedError as error:
        job, failure = error.job, error
    if as_json:
        data = jsonable(attrs.asdict(job, filter=attrs.filters.exclude("earlier")))
        if failure:
            data |= {"error": str(failure), "log_tail": failure.log_tail, "validations": failure.validations.to_dict()}
        output.show_json(data)
    elif failure:
        output.lines([text] for text in str(failure).splitlines())
    else:
        output.line(f"The job of product {job.product_id} is ", output.status(job.status))
    if failure:
        raise click.exceptions.Exit(failures.FAILED)
    return None


def _client() -> DataProductClient:
    from ..data_products.client import DataProductClient

    return DataProductClient()


def _load(file: str) -> Transformation:
    from ..data_products.transformation import Transformation

    return Transformation.load(file)


def _sources(inputs: Sequence[str]) -> Any:
    """A path may hold `=` too, as a partition's does."""
    if len(inputs) == 1 and ("=" not in inputs[0] or os.path.exists(inputs[0])):
        return inputs[0]
    sources = {key: path for key, _, path in (given.partition("=") for given in inputs) if path}
    if len(sources) != len(inputs):
        raise click.BadParameter("write each as KEY=PATH, with a key of its own", param_hint="--input")
    return sources or None


def _read_schema(file: Any) -> dict[str, Any]:
    from ..data_products.saving import MAX_FILE_BYTES

    try:
        if not (schema := json.loads(file.read(MAX_FILE_BYTES))) or not isinstance(schema, dict):
            raise ValueError('it must be an object, such as {"id": "bigint"}')
    except (ValueError, RecursionError) as error:
        raise click.BadParameter(f"{file.name} cannot be read as JSON: {error}", param_hint="--schema") from None
    return schema


def _conclude(report: CheckReport, as_json: bool) -> None:
    if as_json:
        output.show_json(report.to_dict())
    else:
        _show_steps(report.steps)
        problems = [[output.Styled("problem: ", "red"), problem] for problem in report.problems]
        verdict = "No problems found in what could be checked" if report.unchecked else "No problems found"
        output.lines(problems or [[output.Styled(verdict, "green")]])
    if not report:
        raise click.exceptions.Exit(failures.FAILED)


def _show_steps(steps: Iterable[StepSchema]) -> None:
    rows = [
        [step.name, step.transform, options.joined(f"{name} {kind}" for name, kind in step.schema.items())]
        for step in steps
    ]
    output.table(["Step", "Transform", "Columns"], rows)
