# Written by `make generate` from adoc_highlevel/glue/client_async.py. Do not edit.
"""The AWS Glue Data Quality client."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

import attrs

from adoc_api import RetryConfig, glue
from adoc_api.glue import models

from .._core.lazy_list import LazyList
from .._core.polling import Schedule
from .._core.service import Service
from .._core.times import Since, earliest_time
from ..quality.history import QualityHistory
from ..quality.report import QualityReport
from . import flat_rows, gate_targets, inputs, verdicts
from .batch import ResultBatch
from .connection import GlueConnection
from .gate import Gate
from .inputs import ResultRef, RunRef, Table
from .reading import fetch_results, fetch_run, result_summaries, run_summaries, table_history
from .runs import cancel_run, start_run
from .selection import just_before, select

if TYPE_CHECKING:
    from adoc_api.client import Transport, VerifySsl


class GlueDataQuality(Service):
    """The client for AWS Glue Data Quality in one region: results, runs, history and the gate.

    It keeps a pool of connections, and touches no network until its first call. Settings that you leave out are found
    as boto3 finds them.

    Args:
        region: The AWS region, such as `eu-west-1`.
        endpoint_url: Another address than the region's own.
        profile: A profile of the AWS settings.
        session: A boto3 or botocore session, in place of `profile`.
        verify_ssl: False to skip the certificate check, or a CA file, a CA folder or an `SSLContext`. By default,
            AWS_CA_BUNDLE is used if it is set.
        timeout: Seconds for one try of a request, from sending it to the last byte of the answer.
        connect_timeout: Seconds to open a connection.
        retry: When a failed request is sent again. By default, `RetryConfig()`.
        transport: An httpx transport to use in place of the built-in one.

    Attributes:
        api: The low-level client, which the generated endpoints in `adoc_api.glue` take as `client=`.

    Raises:
        ConfigError: There is no region, or a setting is unusable.
        MissingExtraError: The `glue` extra is not installed.

    Example:
        glue = GlueDataQuality()
        glue.gate(table="sales.orders", latest=True)
    """

    api: GlueConnection

    def __init__(
        self,
        region: str | None = None,
        endpoint_url: str | None = None,
        *,
        profile: str | None = None,
        session: Any = None,
        verify_ssl: VerifySsl = True,
        timeout: float = 30.0,
        connect_timeout: float = 5.0,
        retry: RetryConfig | None = None,
        transport: Transport | None = None,
    ) -> None:
        from .aws import Account

        account = Account(region, endpoint_url, profile, session)
        self.api = GlueConnection(
            account.url,
            verify_ssl=account.ca_bundle if verify_ssl is True and account.ca_bundle else verify_ssl,
            timeout=timeout,
            connect_timeout=connect_timeout,
            retry=retry,
            transport=transport,
        )
        self.api.account = account

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.api.account.region!r}, {self.api.url!r})"

    def get_result(self, result_id: ResultRef) -> models.DataQualityResult:
        """Fetch one result.

        Args:
            result_id: Its id, or its summary from `list_results`.

        Returns:
            The result, with its rule results, analyzer results and observations.

        Raises:
            NotFoundError: Glue does not know the id.
        """
        body = models.GetResultRequest(inputs.result_id(result_id))
        return glue.get_glue_data_quality_result.sync(client=self.api, body=body)

    def batch_get_results(self, result_ids: Iterable[ResultRef] | LazyList[Any]) -> ResultBatch:
        """Fetch any number of results, several batches at a time.

        Args:
            result_ids: Ids or summaries, or what `list_results` returned.

        Returns:
            The results in the order given. An unknown id goes in `not_found`, and is no error.

        Example:
            frame = glue.batch_get_results(glue.list_results(started_after="7d")).to_pandas()
        """
        return fetch_results(self.api, _ids_of(result_ids))

    def list_results(
        self,
        *,
        table: Table | None = None,
        predicate: str | None = None,
        job_name: str | None = None,
        job_run_id: str | None = None,
        started_after: Since | None = None,
        started_before: Since | None = None,
    ) -> LazyList[models.ResultSummary]:
        """List results, in Glue's own order, fetching each page when it is needed.

        Args:
            table: Only this table's: `"database.table"`, a `GlueTable` or a `DataQualityGlueTable`.
            predicate: Only those of the table's slice with this predicate.
            job_name: Only this Glue job's.
            job_run_id: Only those of this run of a job.
            started_after: A `datetime`, a `date` (its first moment), a `timedelta` counted back from now, or text such
                as `"2027-01-01"` or `"30d"`. Without a zone it is local time.
            started_before: The upper bound, in the same forms. It is excluded.

        Returns:
            A summary of each result. Summaries have no verdict: pass them to `batch_get_results` or `gate`.

        Raises:
            InvalidInputError: An argument has none of these forms, or the bounds are reversed.
        """
        selection = select(
            table=table,
            predicate=predicate,
            job_name=job_name,
            job_run_id=job_run_id,
            started_after=started_after,
            started_before=started_before,
        )
        return LazyList(result_summaries(self.api, selection), flat_rows.RESULT_SUMMARY)

    def history(
        self,
        table: Table,
        *,
        since: Since | None = None,
        rulesets: str | Iterable[str] | None = None,
        predicate: str | None = None,
    ) -> QualityHistory:
        """Fetch a table's results, to see which slices failed, why, and the trend.

        Args:
            table: `"database.table"`, a `GlueTable` or a `DataQualityGlueTable`.
            since: Only what started since then, in the forms that `list_results` takes. By default, everything.
            rulesets: Only these rulesets' results.
            predicate: Only the results of the slice with this predicate.

        Returns:
            An entry for each result, judged as a gate with default settings judges it, and for each run that failed or
            has not ended. The oldest comes first, and the result of one day's partition stands at that day.

        Raises:
            InvalidInputError: An argument has none of these forms.

        Example:
            print(glue.history("sales.orders", since="30d"))
        """
        selection = select(table=inputs.table_model(table, predicate))
        if since is not None:
            selection = attrs.evolve(selection, started_after=just_before(earliest_time(since)))
        return table_history(self.api, selection, inputs.ruleset_names(rulesets))

    def start_run(
        self,
        *,
        table: Table,
        rulesets: str | Iterable[str],
        role: str,
        predicate: str | None = None,
        number_of_workers: int | None = None,
        timeout_minutes: int | None = None,
        additional_tables: Mapping[str, Table] | None = None,
        options: models.RunOptions | None = None,
        client_token: str | None = None,
    ) -> str:
        """Start evaluating rulesets on a table. A retry of the request makes no second run.

        Args:
            table: `"database.table"`, a `GlueTable` or a `DataQualityGlueTable`.
            rulesets: One ruleset's name, or up to ten.
            role: The IAM role that the run acts as.
            predicate: SQL that chooses partitions, sent as the table's `pushDownPredicate`.
            number_of_workers: How many workers Glue gives the run.
            timeout_minutes: When Glue itself ends the run.
            additional_tables: Other tables that the rules mention, by alias.
            options: Glue's further options, such as where to write the results.
            client_token: Starts with the same token share one run. By default each start has its own.

        Returns:
            The run's id.

        Raises:
            InvalidInputError: A setting is missing or unusable.
            NotFoundError: Glue does not know the table or a ruleset.
        """
        settings = inputs.RunSettings(
            table=table,
            rulesets=rulesets,
            role=role,
            predicate=predicate,
            number_of_workers=number_of_workers,
            timeout_minutes=timeout_minutes,
            additional_tables=additional_tables,
            options=options,
            client_token=client_token,
        )
        return start_run(self.api, settings.request())

    def get_run(self, run_id: RunRef) -> models.EvaluationRun:
        """Fetch a run as it stands.

        Args:
            run_id: Its id, or its summary from `list_runs`.

        Returns:
            The run. SUCCEEDED says only that it ended well: the verdicts are in the results that `result_ids` names.

        Raises:
            NotFoundError: Glue does not know the id.
        """
        return fetch_run(self.api, inputs.run_id(run_id))

    def list_runs(
        self, *, table: Table, started_after: Since | None = None, started_before: Since | None = None
    ) -> LazyList[models.RunSummary]:
        """List a table's evaluation runs, in Glue's own order, fetching each page when it is needed.

        Args:
            table: `"database.table"`, a `GlueTable` or a `DataQualityGlueTable`.
            started_after: The lower bound, in the forms that `list_results` takes.
            started_before: The upper bound.

        Returns:
            A summary of each run, with its status.

        Raises:
            InvalidInputError: An argument has none of these forms, or the bounds are reversed.
        """
        selection = select(table=inputs.table_model(table), started_after=started_after, started_before=started_before)
        return LazyList(run_summaries(self.api, selection), flat_rows.RUN_SUMMARY)

    def cancel_run(self, run_id: RunRef) -> None:
        """Stop a run. One that has ended already is left as it is.

        Args:
            run_id: Its id, or its summary from `list_runs`.

        Raises:
            NotFoundError: Glue does not know the id.
        """
        cancel_run(self.api, inputs.run_id(run_id))

    def gate(
        self,
        *result_ids: ResultRef | Iterable[ResultRef] | LazyList[Any],
        run_id: RunRef | None = None,
        job_run_id: str | None = None,
        job_name: str | None = None,
        latest: bool = False,
        table: Table | None = None,
        rulesets: str | Iterable[str] | None = None,
        predicate: str | None = None,
        max_age: Since | None = None,
        min_rows: int | None = None,
        min_score: float | None = None,
        fail_on_observations: bool = False,
        timeout: float | None = 3600,
        on_poll: Callable[[dict[str, str]], object] | None = None,
        role: str | None = None,
        number_of_workers: int | None = None,
        timeout_minutes: int | None = None,
        additional_tables: Mapping[str, Table] | None = None,
        options: models.RunOptions | None = None,
        client_token: str | None = None,
    ) -> QualityReport:
        """Raise unless the data passed: in the given results, a run, a job run, a table's latest results or a new run.

        A run that the gate starts is cancelled if the gate ends without a verdict, as on a timeout or Ctrl-C.

        Args:
            *result_ids: Judge these results: ids or summaries, or lists of them.
            run_id: Wait for this evaluation run, and judge its results.
            job_run_id: Judge the results of this run of a Glue ETL job.
            job_name: The job that `job_run_id` must belong to.
            latest: Judge the latest result of each ruleset on `table`, and start nothing. A newer run that failed
                blocks, and one that has not ended is waited for.
            table: The table, for `latest` or a new run. With `job_run_id`, only its results are judged.
            rulesets: The rulesets to run. With `latest` or `job_run_id`, only these count, and each needs a result.
            predicate: The slice of the table, as SQL. Without one, `latest` judges results of the whole table only.
            max_age: A result that started longer ago blocks: a `timedelta` or text such as `"6h"`, or the earliest
                time itself. By default it is 24 hours with `latest`, and otherwise there is no limit.
            min_rows: The fewest rows that pass. By default only a reported count of 0 blocks, and 0 allows that. A
                positive number also blocks a result that shows no count.
            min_score: Let a result pass if this percentage of its rules passed. By default every rule must. A rule that
                could not be evaluated always blocks.
            fail_on_observations: Also block if Glue observed something unusual.
            timeout: Seconds to wait, or None for no limit.
            on_poll: Called with `{rulesets: status}` each time that a run is polled.
            role: Start a new run of `rulesets` on `table`, acting as this IAM role.
            number_of_workers: For a new run, as in `start_run`.
            timeout_minutes: For a new run, as in `start_run`.
            additional_tables: For a new run, as in `start_run`.
            options: For a new run, as in `start_run`.
            client_token: For a new run, as in `start_run`.

        Returns:
            The report, with one check for each result.

        Raises:
            QualityError: The data did not pass, or a result is missing or stale. Its `report` says why.
            WaitTimeout: There was no verdict within `timeout`.
            InvalidInputError: The arguments name nothing or two things to judge, or one of them does not apply.

        Example:
            glue.gate(table="sales.orders", latest=True, max_age="6h", min_rows=1000)
        """
        schedule = Schedule(timeout)
        if latest and max_age is None:
            max_age = gate_targets.DEFAULT_MAX_AGE
        criteria = verdicts.Criteria(
            min_rows=min_rows,
            min_score=min_score,
            fail_on_observations=fail_on_observations,
            not_before=None if max_age is None else earliest_time(max_age, "max_age"),
        )
        settings = inputs.RunSettings(
            table=table,
            rulesets=rulesets,
            role=role,
            predicate=predicate,
            number_of_workers=number_of_workers,
            timeout_minutes=timeout_minutes,
            additional_tables=additional_tables,
            options=options,
            client_token=client_token,
        )
        with schedule.bound():
            ids = _ids_of(*result_ids) if result_ids else None
        target = gate_targets.choose_target(
            result_ids=ids, run_id=run_id, latest=latest, job_name=job_name, job_run_id=job_run_id, settings=settings
        )
        return verdicts.require_pass(Gate(self.api, criteria, schedule, on_poll).checks(target))


def _ids_of(*arguments: object) -> list[str]:
    """The result ids in arguments that are each one `ResultRef` or a list of them."""
    ids: list[str] = []
    for one in arguments:
        refs = one.to_list() if isinstance(one, LazyList) else one
        ids += inputs.result_ids([None] if refs is None else refs)
    return list(dict.fromkeys(ids))
