# Written by `make generate` from adoc_highlevel/glue/client_async.py. Do not edit.
"""The AWS Glue Data Quality client."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Any, Unpack

from adoc_api import glue
from adoc_api.errors import AdocError, APIError, InvalidInputError, ResponseError
from adoc_api.glue import models
from adoc_api.retry import deadline

from .._core.concurrency import map_concurrently
from .._core.connection import ConnectionOptions
from .._core.lazy_list import LazyList
from .._core.loops import wait
from .._core.polling import CANCEL_SECONDS, Schedule
from .._core.service import Service
from ..quality.report import Check, QualityReport
from . import inputs, listing, verdicts
from .connection import GlueConnection
from .inputs import RunSettings, Table
from .listing import ResultBatch

#: Batches in flight at once. Glue throttles by account, so this stays well below the general limit.
BATCH_WIDTH = 10

log = logging.getLogger("adoc")


class GlueDataQuality(Service):
    """A pooled client for Glue Data Quality in one region. It touches no network until its first call.

    What is not passed is found as boto3 finds it, and `session` may be a boto3 or botocore session. The options are
    `verify_ssl`, `timeout`, `connect_timeout`, `retry` and `transport`. `api` is the client that the generated
    endpoints in `adoc_api.glue` take.
    """

    api: GlueConnection

    def __init__(
        self,
        region: str | None = None,
        endpoint_url: str | None = None,
        *,
        profile: str | None = None,
        session: Any = None,
        **options: Unpack[ConnectionOptions],
    ) -> None:
        from .aws import Account

        self.api = GlueConnection(Account(region, endpoint_url, profile, session), **options)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.api.account.region!r}, {self.api.url!r})"

    def get_result(self, result_id: str) -> models.DataQualityResult:
        """One result, with its rule results, analyzer results and observations."""
        body = models.GetResultRequest(inputs.name(result_id, "A result id"))
        return glue.get_glue_data_quality_result.sync(client=self.api, body=body)

    def batch_get_results(self, result_ids: Iterable[str]) -> ResultBatch:
        """Any number of results, fetched side by side. An unknown id goes in `not_found`, and is no error."""
        ids = inputs.names(result_ids, "A result id")
        replies = map_concurrently(
            lambda body: glue.batch_get_data_quality_result.sync(client=self.api, body=body),
            listing.batches(ids),
            BATCH_WIDTH,
        )
        return listing.in_order(ids, replies)

    def list_results(
        self,
        *,
        table: Table | None = None,
        job_name: str | None = None,
        job_run_id: str | None = None,
        started_after: datetime | None = None,
        started_before: datetime | None = None,
    ) -> LazyList[models.ResultSummary]:
        """A summary of each matching result, fetching a page only when it is needed."""

        def rows() -> Iterator[models.ResultSummary]:
            pager = listing.TokenPager(inputs.result_filter(table, job_name, job_run_id, started_after, started_before))
            while pager.request:
                reply = glue.list_data_quality_results.sync(client=self.api, body=pager.request)
                yield from pager.take(reply)

        return LazyList(rows())

    def start_run(self, **settings: Unpack[RunSettings]) -> str:
        """Start evaluating `rulesets` on `table` as `role`, and return the run's id. A retry makes no second run."""
        return self._start(inputs.start_request(settings))

    def get_run(self, run_id: str) -> models.EvaluationRun:
        """The run as it stands. Once it has SUCCEEDED, the verdicts are in the results that `result_ids` names."""
        body = models.RunRequest(inputs.name(run_id, "A run id"))
        run = glue.get_data_quality_ruleset_evaluation_run.sync(client=self.api, body=body)
        run.run_id = run.run_id or run_id
        return run

    def cancel_run(self, run_id: str) -> None:
        """Stop the run. One that has finished already is left as it is."""
        body = models.RunRequest(inputs.name(run_id, "A run id"))
        try:
            glue.cancel_data_quality_ruleset_evaluation_run.sync(client=self.api, body=body)
        except APIError as error:
            if error.transient or not self._is_over(run_id):
                raise

    def gate(
        self,
        *result_ids: str,
        run_id: str | None = None,
        timeout: float | None = 3600,
        on_poll: Callable[[dict[str, str]], object] | None = None,
        **settings: Unpack[RunSettings],
    ) -> QualityReport:
        """Return a report only if every rule passed, and raise `QualityError` if not.

        Give result ids, or a `run_id` to wait for, or `start_run`'s settings. A run that the gate starts is cancelled
        if the gate ends without a verdict: on `WaitTimeout`, a transport error or Ctrl-C.
        """
        starts = inputs.any_given(settings)
        if bool(result_ids) + bool(run_id) + starts != 1:
            raise InvalidInputError("A gate needs exactly one of: result ids; a run id; or table, rulesets and role")
        schedule = Schedule(timeout)
        if result_ids:
            return verdicts.require_pass(self._judge(result_ids, schedule))
        started: list[str] = []

        def start(body: models.StartRunRequest) -> None:
            started.append(self._start(body))

        try:
            if starts:
                with schedule.bound():
                    # On Ctrl-C, `map_concurrently` lets the reply arrive, so that the run can be cancelled.
                    map_concurrently(start, [inputs.start_request(settings)])
            run_id = run_id or started[0]
            run = wait(
                lambda: self.get_run(run_id),
                verdicts.has_ended,
                what="the evaluation run",
                schedule=schedule,
                on_poll=on_poll and (lambda run: on_poll({verdicts.title(run): str(run.status)})),
            )
            started.clear()
            checks = verdicts.run_checks(run) + self._judge(run.result_ids or (), schedule)
        except BaseException as error:
            if isinstance(error, AdocError) and run_id:
                error.execution_id = run_id
                error.extend(f"The run id is {run_id}")
            with deadline(CANCEL_SECONDS):
                map_concurrently(self._abandon, started)
            raise
        return verdicts.require_pass(checks)

    def _start(self, body: models.StartRunRequest) -> str:
        try:
            reply = glue.start_data_quality_ruleset_evaluation_run.sync(client=self.api, body=body)
            if not reply.run_id:
                raise ResponseError("startDataQualityRulesetEvaluationRun gave no run id")
        except AdocError as error:
            if error.transient or error.may_have_arrived:
                error.extend(f"The run may have started: pass client_token={body.client_token!r} to avoid a second")
            raise
        return reply.run_id

    def _judge(self, result_ids: Iterable[str], schedule: Schedule) -> list[Check]:
        with schedule.bound():
            return verdicts.result_checks(self.batch_get_results(result_ids))

    def _is_over(self, run_id: str) -> bool:
        run = self.get_run(run_id)
        return verdicts.has_ended(run) or run.status == models.RunStatus.STOPPING

    def _abandon(self, run_id: str) -> None:
        try:
            self.cancel_run(run_id)
        except AdocError as error:
            log.warning("Glue run %s could not be cancelled, and may still run: %s", run_id, error)
