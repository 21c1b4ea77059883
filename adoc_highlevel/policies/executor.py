# Written by `make generate` from adoc_highlevel/policies/executor_async.py. Do not edit.
"""One execution of a policy: starting it, waiting for it and cancelling it."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable
from contextlib import suppress

import attrs

from adoc_api import Client, RetryConfig, catalog
from adoc_api.catalog import models
from adoc_api.errors import AdocError, APIError, BadRequestError, ConfigError, ConflictError

from .._core.arguments import Ref, id_of
from .._core.lookup import find_id
from .._core.loops import wait
from .._core.service import Service
from ..quality.report import (
    PolicyExecutionCompletedWithErrorResultError,
    PolicyExecutionCompletedWithWarningError,
    QualityReport,
)
from .endpoints import endpoints_for
from .history import is_running
from .results import ExecutionResult, FailureStrategy, describe_selection, lacks_row_count, read_result, status_of
from .waiting import WaitOptions

log = logging.getLogger("adoc")

#: The server refuses an invalid request and a busy policy with the same status, so only its words tell them apart.
_BUSY_MESSAGE = re.compile(r"previous execution.* not (yet )?(completed|finished)|already (running|in progress)", re.I)


class Executor:
    """An execution of a policy. Save its `policy_type` and `id`, and another process can attach to it.

    Args:
        client: The ADOC client, or its `api`.
        policy_type: DATA_QUALITY, RECONCILIATION or DATA_CADENCE.
        execution_id: The execution's id.
        failure_strategy: The default for `get_result`, which describes this keyword and those that follow.
        sleep_interval: The default for `get_result`.
        total_retries: The default for `get_result`.
        timeout: The default for `get_result`.
        transient_retry: The retry settings for this execution's requests.
        on_poll: The default for `get_result`.

    Attributes:
        id: The execution's id.
        policy_type: The policy's type.
        policy_name: The policy's name, once the server has given it.
        result: The outcome of the latest wait, or None while there is none.

    Raises:
        InvalidInputError: The type cannot be run, or the id is not a number.

    Example:
        result = Executor(adoc, "DATA_QUALITY", 4711).get_result(timeout=600)
    """

    _ref_kind = "execution"

    def __init__(
        self,
        client: Service | Client,
        policy_type: models.PolicyType | str,
        execution_id: Ref,
        *,
        failure_strategy: FailureStrategy = FailureStrategy.DoNotFail,
        sleep_interval: float | None = None,
        total_retries: int = -1,
        timeout: float | None = None,
        transient_retry: RetryConfig | None = None,
        on_poll: Callable[[models.ExecutionStatus], object] | None = None,
    ) -> None:
        endpoints_for(policy_type)  # Refuses a type that cannot be run.
        self.id = id_of("execution", execution_id)
        self.policy_type = models.PolicyType(policy_type)
        self.policy_name = f"execution {self.id}"
        self.result: ExecutionResult | None = None
        self._api = client if isinstance(client, Client) else client.api
        self._options = WaitOptions(failure_strategy, sleep_interval, total_retries, timeout, transient_retry, on_poll)
        self._selection: str | None = None
        self._pipeline_run_id: int | None = None
        self._logged: ExecutionResult | None = None

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.policy_type!r}, {self.id})"

    def get_status(self, *, transient_retry: RetryConfig | None = None) -> models.ExecutionStatus:
        """Ask the server once how the execution stands.

        Args:
            transient_retry: The retry settings for this request.

        Returns:
            The verdict if there is one, else the progress.

        Raises:
            AdocError: The server could not be asked.
        """
        return status_of(self._fetch(self._client(transient_retry)))[0]

    def poll(self, *, transient_retry: RetryConfig | None = None) -> models.ExecutionStatus:
        """Do what `get_status` does, and also set `result` if the execution has finished.

        Args:
            transient_retry: The retry settings for these requests.

        Returns:
            The verdict if there is one, else the progress.

        Raises:
            AdocError: The server could not be asked.
        """
        api = self._client(transient_retry)
        reply = self._fetch(api)
        status, finished = status_of(reply)
        if not finished:
            self.result = None
            return status
        self.result = read_result(reply, self._measurements(api, reply), self.policy_type, self._selection)
        return self.result.status

    def get_result(
        self,
        *,
        failure_strategy: FailureStrategy | None = None,
        sleep_interval: float | None = None,
        total_retries: int | None = None,
        timeout: float | None = None,
        transient_retry: RetryConfig | None = None,
        on_poll: Callable[[models.ExecutionStatus], object] | None = None,
    ) -> ExecutionResult:
        """Wait for the verdict. An option that is not given here is taken from the call that made the executor.

        Args:
            failure_strategy: Which outcomes raise. With `DoNotFail`, the default, none does, and a failure is logged.
            sleep_interval: A fixed pause between polls. By default they start quickly and slow to one in 5 s.
            total_retries: How many pauses to allow, counted as 5 s each without `sleep_interval`. -1 sets no limit.
            timeout: Seconds to wait. By default there is no limit.
            transient_retry: The retry settings for these requests.
            on_poll: Called with each status.

        Returns:
            The result. Under `DoNotFail`, a wait that gets no verdict gives ERRORED, with `synthetic` set.

        Raises:
            QualityError: The verdict is one that the strategy fails on.
            WaitTimeout: The wait ran out, and the strategy is not `DoNotFail`.

        Example:
            result = executor.get_result(failure_strategy=FailureStrategy.FailOnError, timeout=600)
        """
        given = WaitOptions(failure_strategy, sleep_interval, total_retries, timeout, transient_retry, on_poll)
        options = given.with_defaults(self._options)
        strategy, schedule = options.strategy(), options.schedule()
        if self.result is None or self.result.synthetic:
            try:
                wait(
                    lambda: self.poll(transient_retry=options.transient_retry),
                    lambda _: self.result is not None,
                    what=repr(self.policy_name),
                    schedule=schedule,
                    on_poll=options.on_poll,
                )
            except AdocError as error:
                self._add_id_to(error)
                if strategy is not FailureStrategy.DoNotFail or isinstance(error, ConfigError):
                    raise
                self.result = ExecutionResult(
                    execution_id=self.id,
                    policy_name=self.policy_name,
                    policy_type=self.policy_type,
                    status=models.ExecutionStatus.ERRORED,
                    error=str(error),
                    synthetic=True,
                )
        assert self.result is not None
        if not self.result.passed:
            self._raise_or_log(self.result, strategy)
        return self.result

    def cancel(self) -> None:
        """Stop the execution. One that has finished already is left as it is.

        Raises:
            AdocError: The server could not be asked, or refused although the execution is still running.
        """
        try:
            catalog.cancel_execution.sync(self.id, client=self._api, body={})
        except APIError as error:
            if error.transient or not status_of(self._fetch(self._client(None)))[1]:
                raise

    def _client(self, retry: RetryConfig | None) -> Client:
        return self._api.with_retry(retry or self._options.transient_retry)

    def _fetch(self, api: Client) -> models.ExecutionResult:
        try:
            reply: models.ExecutionResult = endpoints_for(self.policy_type).result.sync(self.id, client=api)
        except AdocError as error:
            self._add_id_to(error)
            raise
        self.policy_name = reply.execution.rule_name or self.policy_name
        return reply

    def _measurements(self, api: Client, reply: models.ExecutionResult) -> list[models.RuleMeasurement]:
        """Only this second answer has each rule's row counts. A pass rests on them if the totals have no count."""
        could_pass = status_of(reply)[0] in ("SUCCESSFUL", "WARNING")
        needed = could_pass and lacks_row_count(reply) and self.policy_type != "DATA_CADENCE"
        if not needed and not reply.items:
            return []
        try:
            details: models.ExecutionDetails = endpoints_for(self.policy_type).details.sync(
                self.id, client=api if needed else api.with_retry(RetryConfig(2))
            )
        except AdocError as error:
            if needed and error.transient:
                self._add_id_to(error)
                raise
            log.warning("The row counts of execution %s's rules are missing: %s", self.id, error)
            return []
        return details.items

    def _raise_or_log(self, result: ExecutionResult, strategy: FailureStrategy) -> None:
        report = QualityReport([result.check(fail_on_warning=True)])
        if result.status == "WARNING" and strategy is FailureStrategy.FailOnWarning:
            raise PolicyExecutionCompletedWithWarningError(report)
        if result.status != "WARNING" and strategy is not FailureStrategy.DoNotFail:
            raise PolicyExecutionCompletedWithErrorResultError(report)
        if result != self._logged:
            self._logged = result
            cause = f": {result.error!r}" if result.error else ""
            log.warning("Execution %s of %r ended %s%s", self.id, result.policy_name, result.status, cause)

    def _add_id_to(self, error: AdocError) -> None:
        if error.execution_id is None:
            error.execution_id = self.id
            error._extend(f"The execution id is {self.id}")


def start_execution(
    api: Client,
    policy_type: models.PolicyType | str,
    policy_id: int,
    body: models.PolicyExecutionRequest,
    options: WaitOptions,
) -> Executor:
    """Start a policy, and give the execution these options for its waits.

    Raises:
        ConflictError: An earlier execution of the policy is still running.
    """
    client = api.with_retry(options.transient_retry)
    markers = body.marker_configs or []
    body.marker_configs = [
        attrs.evolve(one, asset_id=find_id(client, "asset", one.asset_id)) for one in markers
    ] or None
    try:
        reply: models.ExecutionDetails = endpoints_for(policy_type).start.sync(policy_id, client=client, body=body)
    except BadRequestError as error:
        if not _is_busy(client, policy_type, policy_id, error):
            raise
        conflict = ConflictError(error.message, operation=error.operation, status=error.status, code=error.code)
        conflict.from_service = error.from_service
        raise conflict from None
    executor = Executor(api, policy_type, reply.execution.id)
    executor.policy_name = reply.execution.rule_name or f"policy {policy_id}"
    executor._options, executor._pipeline_run_id = options, body.pipeline_run_id
    executor._selection = describe_selection(body.execution_type, [one.marker_config for one in markers])
    return executor


def _is_busy(api: Client, policy_type: str, policy_id: int, refusal: BadRequestError) -> bool:
    """Whether a start was refused because the policy is running. If the words are unfamiliar, its history decides."""
    if _BUSY_MESSAGE.search(refusal.message):
        return True
    with suppress(AdocError):
        return refusal.status == 422 and is_running(api, policy_type, policy_id)
    return False
