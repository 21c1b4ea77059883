"""Finds, for each ruleset of a table, the latest evaluation of one slice: a result, or a run."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from adoc_api.glue import models

from . import slices, verdicts
from .inputs import TableModel


class Evaluation(NamedTuple):
    """One evaluation of one ruleset.

    Attributes:
        name: The ruleset, or an ETL job's evaluation context.
        source: The run that evaluates it, or the result where no run is known.
    """

    name: str
    source: models.EvaluationRun | models.DataQualityResult


def latest_evaluations(
    table: TableModel,
    results: Iterable[models.DataQualityResult],
    runs: Sequence[models.EvaluationRun],
    rulesets: Sequence[str],
) -> list[Evaluation]:
    """The evaluation that started last, for each ruleset. Where the order is unknown, all that may be last are kept.

    Args:
        table: The table, with the predicates of the wanted slice. Evaluations of any other slice are left out.
        results: The table's results, in any order.
        runs: Its recent runs, in any order. A run stands for its results.
        rulesets: The wanted rulesets. If there are none, all are wanted.
    """
    run_ids = {run.run_id for run in runs}
    results_of_runs = {result_id for run in runs for result_id in run.result_ids or ()}
    evaluations = [
        Evaluation(verdicts.result_name(result), result)
        for result in results
        if result.ruleset_evaluation_run_id not in run_ids and result.result_id not in results_of_runs
    ]
    for run in runs:
        # A run that names no rulesets may be about any of them.
        evaluations += [Evaluation(name, run) for name in run.ruleset_names or rulesets or [verdicts.run_name(run)]]
    wanted = [
        one
        for one in evaluations
        if (not rulesets or one.name in rulesets)
        and slices.is_same_slice(slices.table_of(one.source.data_source), table)
    ]
    # One name may stand for different things in two ETL jobs, or in two catalogs. Neither may hide the other.
    has_several_catalogs = len(set(map(_catalog, wanted)) - {""}) > 1
    series = defaultdict(list)
    for one in wanted:
        series[one.name, _job(one), _catalog(one) if has_several_catalogs else ""].append(one)
    return [evaluation for key in sorted(series) for evaluation in _newest(series[key])]


def _job(evaluation: Evaluation) -> str:
    source = evaluation.source
    if isinstance(source, models.EvaluationRun) or source.ruleset_evaluation_run_id:
        return ""
    return source.job_name or ""


def _catalog(evaluation: Evaluation) -> str:
    table = slices.table_of(evaluation.source.data_source)
    return (table.catalog_id if table else None) or ""


def _newest(evaluations: list[Evaluation]) -> list[Evaluation]:
    last = max((one.source.started_on for one in evaluations if one.source.started_on), default=None)
    return [one for one in evaluations if one.source.started_on in (last, None)]


def notes_on_newer_slices(
    table: TableModel, evaluation: Evaluation, results: Iterable[models.DataQualityResult]
) -> list[str]:
    """A note if the ruleset has checked other slices since this evaluation, as their verdicts do not count."""
    started = evaluation.source.started_on
    newer = sum(
        verdicts.result_name(result) == evaluation.name
        and not slices.is_same_slice(slices.table_of(result.data_source), table)
        for result in results
        if started and result.started_on and result.started_on > started
    )
    return [f"Newer results for single slices of the table were not judged: {newer:,}"] if newer else []


def why_missing(table: TableModel, name: str | None, results: Iterable[models.DataQualityResult]) -> str:
    """The reason for a ruleset, or with None a whole table, that has no result. It names what there is instead."""
    wanted = slices.slice_text(table)
    reason = f"Glue has no result for {wanted} in" if wanted else "Glue has no result for the whole of"
    reason += f" {slices.table_name(table)}"
    results = sorted(results, key=lambda result: result.started_on.timestamp() if result.started_on else 0)
    if same_name := [result for result in results if name in (None, verdicts.result_name(result))]:
        if other := slices.slice_text(slices.table_of(same_name[-1].data_source)):
            return f"{reason}. The newest is for {other}: to judge that slice, give it as the predicate"
    elif results:
        return f"{reason}. There are results of {', '.join(sorted(set(map(verdicts.result_name, results))))}"
    return reason
