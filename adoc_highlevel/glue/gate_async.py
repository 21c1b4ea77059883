"""Collects the checks of a gate, for each kind of thing that it can judge."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import attrs

from adoc_api import Client
from adoc_api.errors import AdocError
from adoc_api.glue import models
from adoc_api.retry import deadline

from .._core.concurrency_async import map_concurrently
from .._core.loops_async import wait
from .._core.polling import CANCEL_SECONDS, Schedule
from ..quality.checks import Check
from . import batch, gate_targets, inputs, latest, slices, verdicts
from .reading_async import fetch_results, fetch_run, fetch_runs, run_summaries, selected_results
from .runs_async import cancel_run, start_run
from .selection import Selection, just_before

log = logging.getLogger("adoc")


@attrs.frozen
class AsyncGate:
    """One call of `gate`.

    Attributes:
        api: The connection.
        criteria: What each result must meet.
        schedule: The time limit, and the pauses between polls.
        on_poll: Is told the status of a run that is waited for.
    """

    api: Client
    criteria: verdicts.Criteria
    schedule: Schedule
    on_poll: Callable[[dict[str, str]], object] | None

    async def checks(self, target: gate_targets.Target) -> list[Check]:
        """Judge the target. There is always at least one check."""
        match target:
            case gate_targets.GivenResults([]):
                return [verdicts.missing_check("results", "The gate was given no results")]
            case gate_targets.GivenResults(ids):
                return self._judge(await self._fetch(ids))
            case gate_targets.ExistingRun(run_id):
                return await self._existing_run(run_id)
            case gate_targets.NewRun(request):
                return await self._new_run(request)
            case gate_targets.JobRun(selection, rulesets):
                return await self._job_run(selection, rulesets)
        return await self._latest(target.table, target.rulesets)

    async def _existing_run(self, run_id: str) -> list[Check]:
        return await self._ended_run(await self._wait_for(run_id))

    async def _new_run(self, request: models.StartRunRequest) -> list[Check]:
        started: list[str] = []

        async def start(body: models.StartRunRequest) -> None:
            started.append(await start_run(self.api, body))

        try:
            with self.schedule.bound():
                # On Ctrl-C, `map_concurrently` lets the reply arrive, so that the run can be cancelled.
                await map_concurrently(start, [request])
            run = await self._wait_for(started[0])
        except BaseException:
            with deadline(CANCEL_SECONDS):
                await map_concurrently(self._cancel_quietly, started)
            raise
        return await self._ended_run(run)

    async def _ended_run(self, run: models.EvaluationRun) -> list[Check]:
        with _naming_run(inputs.run_id(run)):
            return verdicts.run_checks(run) + self._judge(await self._fetch(inputs.result_ids(run.result_ids)))

    async def _job_run(self, selection: Selection, rulesets: list[str]) -> list[Check]:
        found = await self._select(selection)
        wanted = [result for result in found.results if not rulesets or verdicts.result_name(result) in rulesets]
        checks = self._judge(batch.ResultBatch(wanted, found.not_found))
        checks.sort(key=lambda check: (check.name, str(check.execution_id)))
        reason = f"Glue has no result of the job run {selection.job_run_id}"
        if selection.table:
            reason += f" for {slices.slice_text(selection.table) or slices.table_name(selection.table)}"
        names = {check.name for check in checks}
        absent = [name for name in rulesets if name not in names]
        checks += [verdicts.missing_check(name, f"{reason} with this name") for name in absent]
        return checks or [verdicts.missing_check(selection.job_name or "job run", reason)]

    async def _latest(self, table: inputs.TableModel, rulesets: list[str]) -> list[Check]:
        not_before = self.criteria.not_before
        recent = Selection(table=table, started_after=not_before and just_before(not_before))
        # The runs come first, so that one that ends in between is not missed by both lists.
        with self.schedule.waiting_for("the table's runs"):
            runs = await fetch_runs(self.api, [row async for row in run_summaries(self.api, recent)])
        # Older results are read to find the rulesets that have gone stale, unless all named ones are recent.
        for selection in [recent, Selection(table=table)] if rulesets else [Selection(table=table)]:
            found = await self._select(selection)
            evaluations = latest.latest_evaluations(table, found.results, runs, rulesets)
            absent = [name for name in rulesets if name not in {one.name for one in evaluations}]
            if not absent:
                break
        judged = await map_concurrently(self._evaluation, evaluations)
        checks = [
            attrs.evolve(check, notes=check.notes + latest.notes_on_newer_slices(table, evaluation, found.results))
            for evaluation, some in zip(evaluations, judged, strict=True)
            for check in some
        ]
        checks += map(verdicts.unknown_id_check, found.not_found)
        checks += [verdicts.missing_check(name, latest.why_missing(table, name, found.results)) for name in absent]
        if not checks:
            return [
                verdicts.missing_check(slices.table_name(table) or "", latest.why_missing(table, None, found.results))
            ]
        return checks

    async def _evaluation(self, evaluation: latest.Evaluation) -> list[Check]:
        name, source = evaluation
        if isinstance(source, models.DataQualityResult):
            return [verdicts.result_check(source, self.criteria)]
        run = source if verdicts.has_ended(source) else await self._wait_for(inputs.run_id(source))
        if run.status != models.RunStatus.SUCCEEDED:
            return [attrs.evolve(check, name=name) for check in verdicts.run_checks(run)]
        found = await self._fetch(inputs.result_ids(run.result_ids))
        own = [result for result in found.results if result.ruleset_name in (name, None)]
        missing = verdicts.missing_check(name, "Its latest run finished without a result for it", run.run_id)
        return self._judge(batch.ResultBatch(own, [])) or [missing]

    async def _wait_for(self, run_id: str) -> models.EvaluationRun:
        on_poll = self.on_poll
        with _naming_run(run_id):
            return await wait(
                lambda: fetch_run(self.api, run_id),
                verdicts.has_ended,
                what="the evaluation run",
                schedule=self.schedule,
                on_poll=on_poll and (lambda run: on_poll({verdicts.run_name(run): str(run.status)})),
                status_of=lambda run: run.status and str(run.status),
                on_outage=lambda error: log.warning("No answer about Glue run %s, so asking again: %s", run_id, error),
            )

    async def _fetch(self, ids: list[str]) -> batch.ResultBatch:
        with self.schedule.bound():
            return await fetch_results(self.api, ids)

    async def _select(self, selection: Selection) -> batch.ResultBatch:
        with self.schedule.waiting_for("the results"):
            return await selected_results(self.api, selection)

    def _judge(self, results: batch.ResultBatch) -> list[Check]:
        return [one.check for one in batch.judged(results, self.criteria)]

    async def _cancel_quietly(self, run_id: str) -> None:
        try:
            await cancel_run(self.api, run_id)
        except AdocError as error:
            log.warning("Glue run %s could not be cancelled, and may still run: %s", run_id, error)


@contextmanager
def _naming_run(run_id: str) -> Iterator[None]:
    """Put the run's id in any error, so that the caller can come back to the run."""
    try:
        yield
    except AdocError as error:
        error.execution_id = run_id
        error._extend(f"The run id is {run_id}")
        raise
