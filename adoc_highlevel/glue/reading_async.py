"""Reads results and runs from Glue, whole and checked against the caller's filter."""

from __future__ import annotations

from collections.abc import AsyncIterator

import attrs

from adoc_api import Client, glue
from adoc_api.glue import models

from .._core.concurrency_async import map_concurrently
from ..quality.history import QualityHistory
from . import batch, flat_rows, inputs, listing, slices
from .selection import Selection

#: Batch requests in flight at once. Glue throttles by account, so this stays well below the general limit.
CONCURRENT_BATCHES = 10


async def fetch_results(api: Client, ids: list[str]) -> batch.ResultBatch:
    """The results with these ids, in that order."""
    replies = await map_concurrently(
        lambda some: glue.batch_get_data_quality_result.asyncio(client=api, body=models.BatchGetResultsRequest(some)),
        listing.batches(ids),
        CONCURRENT_BATCHES,
    )
    return batch.in_order(ids, replies)


async def fetch_run(api: Client, run_id: str) -> models.EvaluationRun:
    """One run as it stands."""
    run = await glue.get_data_quality_ruleset_evaluation_run.asyncio(client=api, body=models.RunRequest(run_id))
    run.run_id = run.run_id or run_id
    return run


async def fetch_runs(api: Client, summaries: list[models.RunSummary]) -> list[models.EvaluationRun]:
    """The runs that were listed. Where Glue no longer has one, it holds only what its summary said."""
    replies = await map_concurrently(
        lambda some: glue.batch_get_data_quality_ruleset_evaluation_run.asyncio(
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


async def result_summaries(api: Client, selection: Selection) -> AsyncIterator[models.ResultSummary]:
    """The summary of each selected result. Where a summary does not say enough, its result decides."""
    async for page in _result_pages(api, selection):
        unsure = await fetch_results(api, inputs.result_ids(row for row in page if not selection.matches(row)))
        confirmed = {result.result_id for result in unsure.results if selection.matches(result)}
        for row in page:
            if row.result_id in confirmed or selection.matches(row):
                yield row


async def run_summaries(api: Client, selection: Selection) -> AsyncIterator[models.RunSummary]:
    """The summary of each selected run. Where a summary does not say enough, its run decides."""
    pager = listing.TokenPager[models.RunSummary]("listDataQualityRulesetEvaluationRuns", lambda row: row.run_id)
    while not pager.finished:
        body = models.ListRunsRequest(selection.run_filter(), pager.token, listing.PAGE_SIZE)
        reply = await glue.list_data_quality_ruleset_evaluation_runs.asyncio(client=api, body=body)
        page = [row for row in pager.new_rows(reply.runs) if selection.may_match(row)]
        unsure = await fetch_runs(api, [row for row in page if not selection.matches(row)])
        confirmed = {run.run_id for run in unsure if selection.matches(run)}
        for row in page:
            if row.run_id in confirmed or selection.matches(row):
                yield row
        pager.advance(reply.next_token)


async def selected_results(api: Client, selection: Selection) -> batch.ResultBatch:
    """Every selected result, whole. One that is listed but cannot be fetched is in `not_found`."""
    summaries = {inputs.result_id(row): row async for page in _result_pages(api, selection) for row in page}
    fetched = await fetch_results(api, list(summaries))
    for result in fetched.results:
        summary = summaries[inputs.result_id(result)]
        for field in ("data_source", "started_on", "job_name", "job_run_id"):
            setattr(result, field, getattr(result, field) or getattr(summary, field))
    return batch.ResultBatch(list(filter(selection.matches, fetched.results)), fetched.not_found)


async def table_history(api: Client, selection: Selection, rulesets: list[str]) -> QualityHistory:
    """An entry for each selected result, and for each selected run that failed or has not ended."""
    summaries: list[models.RunSummary] = []
    results: list[models.DataQualityResult] = []

    async def read_runs() -> None:
        summaries.extend([row async for row in run_summaries(api, selection)])

    async def read_results() -> None:
        results.extend((await selected_results(api, selection)).results)

    await map_concurrently(lambda read: read(), [read_runs, read_results])
    runs_with_results = {result.ruleset_evaluation_run_id for result in results}
    runs = await fetch_runs(
        api,
        [row for row in summaries if row.status != models.RunStatus.SUCCEEDED or row.run_id not in runs_with_results],
    )
    # A run that has only just ended may have results that the list did not show yet.
    listed = set(inputs.result_ids(results))
    unlisted = [one for run in runs for one in run.result_ids or () if one not in listed]
    results += (await fetch_results(api, inputs.result_ids(unlisted))).results
    entries = [*map(flat_rows.result_entry, results), *(one for run in runs for one in flat_rows.run_entries(run))]
    wanted = [entry for entry in entries if not rulesets or entry.check.name in rulesets]
    return QualityHistory(slices.table_name(selection.table) or "", wanted)


async def _result_pages(api: Client, selection: Selection) -> AsyncIterator[list[models.ResultSummary]]:
    pager = listing.TokenPager[models.ResultSummary]("listDataQualityResults", lambda row: row.result_id)
    while not pager.finished:
        body = models.ListResultsRequest(selection.result_filter(), pager.token, listing.PAGE_SIZE)
        reply = await glue.list_data_quality_results.asyncio(client=api, body=body)
        yield [row for row in pager.new_rows(reply.results) if selection.may_match(row)]
        pager.advance(reply.next_token)
