"""The quality gate as a task. What only a running task needs is imported then, so that DAG files parse quickly."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any

from airflow.sdk import BaseOperator, conf
from airflow.sdk.exceptions import AirflowFailException, TaskDeferred

from adoc_api.errors import AdocError, InvalidInputError

from ..errors import WaitTimeout
from .hook import DEFAULT_CONN_ID, AdocHook
from .tracking import task_span

if TYPE_CHECKING:
    from airflow.sdk import Context
    from airflow.triggers.base import BaseTrigger

    from adoc_api.catalog.models import MarkerConfig

    from .executions import Executions


class AdocGateOperator(BaseOperator):
    """Runs policies concurrently, and succeeds only if all of them pass. It returns the report as a dict.

    It has the defaults of `AdocClient.gate`: a policy that read no rows fails, and a busy one is waited for.

    Args:
        policies: A policy's name or id, or a list of them. Templated.
        marker: Which rows to check: a dict of a marker builder's arguments, with the builder's name as its `type`, such
            as `{"type": "bounds_id", "id_column_name": "order_id", "to_id": "{{ params.last }}"}`. Templated.
        day: Check one calendar day, such as `"{{ ds }}"`. It needs `date_column`. Templated.
        date_column: The date or time column that `day` applies to. Templated.
        date_format: That column's Java date pattern, if it holds text. By default it is `yyyy-MM-dd`.
        time_zone: The name of the zone in which `day` begins and ends. By default it is UTC. Templated.
        incremental: Check only what is new since the policy's last incremental run.
        fail_on_warning: Whether a WARNING fails the task too.
        min_rows: The fewest rows that pass. By default only a reported count of 0 fails, and 0 allows that. Templated.
        timeout: Seconds for the whole gate in each try, or None for no limit.
        deferrable: Wait in the triggerer, and free the worker.
        adoc_conn_id: The Airflow connection. Templated.
        **kwargs: The arguments of every Airflow operator, such as `task_id`.

    Example:
        AdocGateOperator(task_id="check", policies="orders-quality", day="{{ ds }}", date_column="ordered_on")
    """

    template_fields: Sequence[str] = (
        "policies",
        "marker",
        "day",
        "date_column",
        "time_zone",
        "min_rows",
        "adoc_conn_id",
    )
    template_fields_renderers = {"marker": "json"}  # noqa: RUF012

    def __init__(
        self,
        *,
        policies: int | str | Sequence[int | str],
        marker: Mapping[str, Any] | None = None,
        day: date | str | None = None,
        date_column: str | None = None,
        date_format: str | None = None,
        time_zone: str | None = None,
        incremental: bool = False,
        fail_on_warning: bool = False,
        min_rows: int | str | None = None,
        timeout: float | None = 3600,
        deferrable: bool = conf.getboolean("operators", "default_deferrable", fallback=False),
        adoc_conn_id: str = DEFAULT_CONN_ID,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.policies, self.marker, self.incremental = policies, marker, incremental
        self.day, self.date_column, self.date_format, self.time_zone = day, date_column, date_format, time_zone
        self.fail_on_warning, self.min_rows, self.timeout = fail_on_warning, min_rows, timeout
        self.deferrable, self.adoc_conn_id = deferrable, adoc_conn_id
        self._executions: Executions | None = None
        self._killed = False

    def execute(self, context: Context) -> dict[str, Any]:
        """Start the policies, and wait for their verdicts or defer.

        Args:
            context: The task's context.

        Returns:
            The report as a dict, if every policy passed.

        Raises:
            QualityError: A policy did not pass.
            WaitTimeout: `timeout` passed without a verdict.
            InvalidInputError: An argument is wrong. Nothing was started.
        """
        if not self._policy_names():
            raise InvalidInputError("A gate needs at least one policy")
        if not (self.timeout is None or (isinstance(self.timeout, int | float) and self.timeout >= 0)):
            raise InvalidInputError(f"timeout must be zero or more seconds, not {self.timeout!r}")
        if not (self.min_rows is None or str(self.min_rows).strip().isdecimal()):
            raise InvalidInputError(f"min_rows must be a whole number, not {self.min_rows!r}")
        marker = self._chosen_marker()
        with self._cancelling_on_failure(context) as executions:
            return self._start_and_wait(context, executions, marker, began=time.time())

    def resume_execution(self, next_method: str, next_kwargs: dict[str, Any] | None, context: Context) -> Any:
        """Go on after a deferral. Airflow also comes here if the trigger crashes or `execution_timeout` passes."""
        with self._cancelling_on_failure(context):
            return super().resume_execution(next_method, next_kwargs, context)

    def execute_after_turn(self, context: Context, event: dict[str, Any], began: float) -> dict[str, Any]:
        """Try again to start the policies that were busy. Airflow calls this when `AdocTurnTrigger` fires.

        Args:
            context: The task's context.
            event: The trigger's event.
            began: When this try of the task began, in seconds since the epoch.

        Returns:
            The report as a dict, as from `execute`.
        """
        return self._start_and_wait(context, self._resumed(event), self._chosen_marker(), began=began)

    def execute_complete(self, context: Context, event: dict[str, Any]) -> dict[str, Any]:
        """Judge the executions. Airflow calls this when `AdocGateTrigger` has seen every verdict, or has given up.

        Args:
            context: The task's context.
            event: The trigger's event.

        Returns:
            The report as a dict, if every policy passed.

        Raises:
            QualityError: A policy did not pass.
            AdocError: The trigger timed out or could not reach ADOC.
        """
        return self._judge(self._resumed(event), self.timeout)

    def on_kill(self) -> None:
        """Cancel the executions that have no verdict yet. Airflow calls this when it stops the task."""
        self._killed = True
        if self._executions:
            self._executions.cancel()

    @contextmanager
    def _cancelling_on_failure(self, context: Context) -> Iterator[Executions]:
        from .executions import Executions

        with AdocHook(self.adoc_conn_id).get_conn() as client:
            self._executions = Executions(client, context["task_state_store"])
            try:
                yield self._executions
            except TaskDeferred:
                raise
            except BaseException:
                self._executions.cancel()
                raise
            finally:
                self._executions = None

    def _policy_names(self) -> list[int | str]:
        return [self.policies] if isinstance(self.policies, int | str) else list(self.policies)

    def _chosen_marker(self) -> MarkerConfig | None:
        from ..policies.gate_options import choose_marker
        from .marker import build_marker

        return choose_marker(
            marker=None if self.marker is None else build_marker(self.marker),
            day=self.day,
            date_column=self.date_column,
            date_format=self.date_format,
            time_zone=self.time_zone,
            incremental=self.incremental,
        )

    def _resumed(self, event: dict[str, Any]) -> Executions:
        if event["error"]:
            raise AdocError(f"The gate has no verdict. The triggerer reports: {event['error']}")
        assert self._executions
        return self._executions

    def _start_and_wait(
        self, context: Context, executions: Executions, marker: MarkerConfig | None, *, began: float
    ) -> dict[str, Any]:
        from .._core.polling import Schedule
        from .executions import types_and_ids
        from .trigger import AdocGateTrigger, AdocTurnTrigger, seconds_until

        deadline = None if self.timeout is None else began + self.timeout
        schedule = Schedule(seconds_until(deadline))
        # Clearing a task raises its max_tries, and asks for a new check of data that may have changed.
        max_tries = context["ti"].max_tries
        request = {"marker": marker and marker.to_dict(), "incremental": self.incremental, "max_tries": max_tries}
        span = task_span(self.adoc_conn_id)
        run_id = span.wait_for_id() if span else None
        with schedule.waiting_for("the gate's policies"):
            waiting = executions.prepare(self._policy_names(), request)
        while True:
            with schedule.waiting_for("the gate"):
                waiting = executions.start(waiting, marker=marker, incremental=self.incremental, pipeline_run_id=run_id)
            if not waiting:
                break
            if (pause := schedule.next_pause()) is None:
                names = ", ".join(repr(policy.name) for policy in waiting)
                raise WaitTimeout(f"Timed out after {self.timeout} s: another execution of {names} was still running")
            if self.deferrable:
                busy = [[str(policy.type), policy.id] for policy in waiting]
                turn = AdocTurnTrigger(self.adoc_conn_id, types_and_ids(executions.executors), deadline, busy)
                self._defer(turn, "execute_after_turn", began, {"began": began})
            time.sleep(pause)
            self._stop_if_killed()
        self.log.info("Waiting for %s", executions.executors)
        if self.deferrable:
            verdicts = AdocGateTrigger(self.adoc_conn_id, types_and_ids(executions.executors), deadline)
            self._defer(verdicts, "execute_complete", began, None)
        return self._judge(executions, seconds_until(deadline))

    def _defer(self, trigger: BaseTrigger, method_name: str, began: float, arguments: dict[str, Any] | None) -> None:
        self._stop_if_killed()
        # By itself, Airflow applies execution_timeout only while a task is on a worker.
        left = self.execution_timeout and max(
            self.execution_timeout - timedelta(seconds=time.time() - began), timedelta(seconds=1)
        )
        self.defer(trigger=trigger, method_name=method_name, kwargs=arguments, timeout=left)

    def _judge(self, executions: Executions, timeout: float | None) -> dict[str, Any]:
        from ..quality.report import QualityError

        try:
            report = (task_span(self.adoc_conn_id) or executions.client).gate(
                *executions.executors,
                fail_on_warning=self.fail_on_warning,
                min_rows=None if self.min_rows is None else int(self.min_rows),
                timeout=timeout,
                on_poll=self._stop_if_killed,
            )
        except QualityError as error:
            if all(check.passed or check.status == "ABORTED" for check in error.report.checks):
                raise  # A retry starts the cancelled ones again.
            if self.incremental:  # A new execution might look only at later rows, and pass.
                raise AirflowFailException(str(error)) from error
            executions.forget()
            raise
        self.log.info("%s", report)
        return report.to_dict()

    def _stop_if_killed(self, _: object = None) -> None:
        """Airflow calls `on_kill` from a signal handler, and then lets `execute` go on."""
        if self._killed:
            raise AdocError("The task was killed before the gate had a verdict")
