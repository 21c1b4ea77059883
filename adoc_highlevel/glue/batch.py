"""What a request for several results gives."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

import attrs

from adoc_api.errors import ResponseError
from adoc_api.glue import models

from .._core.flat_rows import PREVIEW_ROWS, Column, FlatRow
from ..quality.checks import Check
from ..quality.flat_rows import CHECK, RULE, rules_of
from . import slices, verdicts

if TYPE_CHECKING:
    import pandas


class JudgedResult(NamedTuple):
    """A result, with the verdict that a gate with default settings gives it."""

    result: models.DataQualityResult
    check: Check


RESULT: FlatRow[JudgedResult] = FlatRow(
    result_id=Column(str, lambda one: one.check.execution_id),
    started_on=Column(datetime, lambda one: one.result.started_on),
    table=Column(str, lambda one: slices.table_name(slices.table_of(one.result.data_source))),
    slice=Column(str, lambda one: slices.slice_text(slices.table_of(one.result.data_source))),
    name=Column(str, lambda one: one.check.name),
    status=Column(str, lambda one: one.check.status),
    passed=Column(bool, lambda one: one.check.passed),
    score=Column(float, lambda one: CHECK.readers["score"](one.check)),
    rows=Column(int, lambda one: one.check.rows),
    failed_rows=Column(int, lambda one: one.check.failed_rows),
    failed_rules=Column(str, lambda one: CHECK.readers["failed_rules"](one.check)),
    observations=Column(int, lambda one: len(one.result.observations)),
    job_name=Column(str, lambda one: one.result.job_name),
    job_run_id=Column(str, lambda one: one.result.job_run_id),
    run_id=Column(str, lambda one: one.result.ruleset_evaluation_run_id),
)


@attrs.frozen
class ResultBatch:
    """Several results. Each id that was asked for is in one of the two lists, once, in the caller's order.

    Attributes:
        results: The results that exist.
        not_found: The ids that Glue does not know.
    """

    results: list[models.DataQualityResult]
    not_found: list[str]

    def to_pandas(self, *, rules: bool = False) -> pandas.DataFrame:
        """Give the results as a DataFrame, each judged as a gate with default settings judges it.

        Args:
            rules: Give a row for each rule of each result.

        Returns:
            By default, a row for each result, and then a row with the status MISSING for each unknown id.

        Raises:
            MissingExtraError: pandas is not installed.
        """
        rows = judged(self)
        return RULE.to_pandas(rules_of(row.check for row in rows)) if rules else RESULT.to_pandas(rows)

    def _repr_html_(self) -> str:
        return RESULT.to_html(judged(ResultBatch(self.results[: PREVIEW_ROWS + 1], self.not_found)))


def judged(batch: ResultBatch, criteria: verdicts.Criteria = verdicts.DEFAULT_CRITERIA) -> list[JudgedResult]:
    """Each result with its check, and a failed check for each unknown id."""
    found = [JudgedResult(result, verdicts.result_check(result, criteria)) for result in batch.results]
    blank = models.DataQualityResult(rule_results=[], analyzer_results=[], observations=[])
    return found + [JudgedResult(blank, verdicts.unknown_id_check(one)) for one in batch.not_found]


def in_order(ids: list[str], replies: Iterable[models.BatchGetResultsResponse]) -> ResultBatch:
    """The replies to batch requests, put back in the order of the ids."""
    found = {result.result_id: result for reply in replies for result in reply.results}
    if None in found:
        raise ResponseError("batchGetDataQualityResult gave a result without its id")
    return ResultBatch([found[one] for one in ids if one in found], [one for one in ids if one not in found])
