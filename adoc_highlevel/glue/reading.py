# Written by `make generate` from adoc_highlevel/glue/reading_async.py. Do not edit.
"""Reads results and runs from Glue, whole and checked against the caller's filter."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from adoc_api import Client, glue
from adoc_api.glue import models

from .._core.concurrency import map_concurrently
from ..quality.history import QualityHistory
from . import batch, flat_rows, inputs, listing, slices
from .selection import Selection

#: Batch requests in flight at once. Glue throttles by account, so this stays well below the general limit.
CONCURRENT_BATCHES = 10


def fetch_results(api: Client, ids: list[str]) -> batch.ResultBatch:
    """The results with these ids, in that order."""
    replies = map_concurrently(
        lambda some: glue.batch_get_data_quality_result.sync(client=api, body=models.BatchGetResultsRequest(some)),
        listing.batches(ids),
        CONCURRENT_BATCHES,
    )
    return batch.in_order(ids, replies)


def fetch_run(api: Client, run_id: str) -> models.EvaluationRun:
    """One run as it stands."""
    run = glue.get_data_quality_ruleset_evaluation_run.sync(client=api, body=models.RunRequest(run_id))
    run.run_id = run.run_id or run_id
    return run


def fetch_runs(api: Client, summaries: list[models.RunSummary]) -> list[models.EvaluationRun]:
    """The runs that were listed. Where Glue no longer has one, it holds only what its summary said."""
    replies = map_concurrently(
        lambda some: glue.batch_get_data_quality_ruleset_evaluation_run.sync(
            client=api, body=models.BatchGetRunsRequest(some)
        ),
        listing.batches([inputs.run_id(summary) for summary in summaries]),
        CONCURRENT_BATCHES,
    )
    found = {run.run_id: run for reply in replies for run in reply.runs}
    runs = [found.get(one.run_id) or models.EvaluationRun(run_id=one.run_id, status=one.status) for one in summaries]
    return [
        attrs.evolve(run, data_source=run.data_source or one.data_source, started_on=run.started_on or one.started_on)
        for run, one in zip(runs, summaries, strict=True)
    ]


def result_summaries(api: Client, selection: Selection) -> Iterator[models.ResultSummary]:
    """The summary of each selected result. Where a summary does not say enough, its result decides."""
    for page in _result_pages(api, selection):
        unsure = fetch_results(api, inputs.result_ids(row for row in page if not selection.matches(row)))
        confirmed = {result.result_id for result in unsure.results if selection.matches(result)}
        for row in page:
            if row.result_id in confirmed or selection.matches(row):
                yield row


def run_summaries(api: Client, selection: Selection) -> Iterator[models.RunSummary]:
    """The summary of each selected run. Where a summary does not say enough, its run decides."""
    pager = listing.TokenPager[models.RunSummary]("listDataQualityRulesetEvaluationRuns", lambda row: row.run_id)
    while not pager.finished:
        body = models.ListRunsRequest(selection.run_filter(), pager.token, listing.PAGE_SIZE)
        reply = glue.list_data_quality_ruleset_evaluation_runs.sync(client=api, body=body)
        page = [row for row in pager.new_rows(reply.runs) if selection.may_match(row)]
        unsure = fetch_runs(api, [row for row in page if not selection.matches(row)])
        confirmed = {run.run_id for run in unsure if selection.matches(run)}
        for row in page:
            if row.run_id in confirmed or selection.matches(row):
                yield row
        pager.advance(reply.next_token)


def selected_results(api: Client, selection: Selection) -> batch.ResultBatch:
    """Every selected result, whole. One that is listed but cannot be fetched is in `not_found`."""
    summaries = {inputs.result_id(row): row for page in _result_pages(api, selection) for row in page}
    fetched = fetch_results(api, list(summaries))
    for result in fetched.results:
        summary = summaries[inputs.result_id(result)]
        for field in ("data_source", "started_on", "job_name", "job_run_id"):
            setattr(result, field, getattr(result, field) or getattr(summary, field))
    return batch.ResultBatch(list(filter(selection.matches, fetched.results)), fetched.not_found)


def table_history(api: Client, selection: Selection, rulesets: list[str]) -> QualityHistory:
    """An entry for each selected result, and for each selected run that failed or has not ended."""
    summaries: list[models.RunSummary] = []
    results: list[models.DataQualityResult] = []

    def read_runs() -> None:
        summaries.extend(list(run_summaries(api, selection)))

    def read_results() -> None:
        results.extend((selected_results(api, selection)).results)

    map_concurrently(lambda read: read(), [read_runs, read_results])
    runs_with_results = {result.ruleset_evaluation_run_id for result in results}
    runs = fetch_runs(
        api,
        [row for row in summaries if row.status != models.RunStatus.SUCCEEDED or row.run_id not in runs_with_results],
    )
    # A run that has only just ended may have results that the list did not show yet.
    listed = set(inputs.result_ids(results))
    unlisted = [one for run in runs for one in run.result_ids or () if one not in listed]
    results += (fetch_results(api, inputs.result_ids(unlisted))).results
    entries = [*map(flat_rows.result_entry, results), *(one for run in runs for one in flat_rows.run_entries(run))]
    wanted = [entry for entry in entries if not rulesets or entry.check.name in rulesets]
    return QualityHistory(slices.table_name(selection.table) or "", wanted)


def _result_pages(api: Client, selection: Selection) -> Iterator[list[models.ResultSummary]]:
    pager = listing.TokenPager[models.ResultSummary]("listDataQualityResults", lambda row: row.result_id)
    while not pager.finished:
        body = models.ListResultsRequest(selection.result_filter(), pager.token, listing.PAGE_SIZE)
        reply = glue.list_data_quality_results.sync(client=api, body=body)
        yield [row for row in pager.new_rows(reply.results) if selection.may_match(row)]
        pager.advance(reply.next_token)
