"""The quality gate as a task. What only a running task needs is imported then, so that DAG files parse quickly."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from airflow.sdk import BaseOperator, conf
from airflow.sdk.exceptions import AirflowFailException, TaskDeferred

import adoc_highlevel as public
from adoc_api.errors import AdocError, InvalidInputError

from .hook import DEFAULT_CONN_ID, AdocHook
from .tracking import task_span

if TYPE_CHECKING:
    from airflow.sdk import Context

    from .executions import Executions


class AdocGateOperator(BaseOperator):
    """Runs policies side by side, and succeeds only if all of them pass. It returns the report as a dict.

    The arguments are those of `AdocClient.gate`, except that `marker` is a dict of a builder's arguments, with the
    builder's name as its `type`: `{"type": "bounds_id", "id_column_name": "order_id", "to_id": "{{ params.last }}"}`.
    """

    template_fields: Sequence[str] = ("policies", "marker", "min_rows", "adoc_conn_id")
    template_fields_renderers = {"marker": "json"}  # noqa: RUF012

    def __init__(
        self,
        *,
        policies: int | str | Sequence[int | str],
        marker: Mapping[str, Any] | None = None,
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
        self.fail_on_warning, self.min_rows, self.timeout = fail_on_warning, min_rows, timeout
        self.deferrable, self.adoc_conn_id = deferrable, adoc_conn_id
        self._executions: Executions | None = None
        self._killed = False

    def execute(self, context: Context) -> dict[str, Any]:
        from .marker import build_marker

        policies = [self.policies] if isinstance(self.policies, int | str) else list(self.policies)
        if not policies:
            raise InvalidInputError("A gate needs at least one policy")
        if not (self.timeout is None or (isinstance(self.timeout, int | float) and self.timeout >= 0)):
            raise InvalidInputError(f"timeout must be zero or more seconds, not {self.timeout!r}")
        if not (self.min_rows is None or str(self.min_rows).strip().isdecimal()):
            raise InvalidInputError(f"min_rows must be a whole number, not {self.min_rows!r}")
        marker = None if self.marker is None else build_marker(self.marker)
        # Clearing a task raises its max_tries, and asks for a new check of data that may have changed.
        max_tries = context["ti"].max_tries
        request = {"marker": marker and marker.to_dict(), "incremental": self.incremental, "max_tries": max_tries}

        with self._cancelling_on_failure(context) as executions:
            span = task_span(self.adoc_conn_id)
            run_id = span.wait_for_id() if span else None
            executions.start(policies, request, marker=marker, incremental=self.incremental, pipeline_run_id=run_id)
            self.log.info("Waiting for %s", executions.executors)
            if self.deferrable:
                self._defer(executions)
            return self._judge(executions)

    def resume_execution(self, next_method: str, next_kwargs: dict[str, Any] | None, context: Context) -> Any:
        """Airflow comes through here also when the trigger has crashed or `execution_timeout` has passed."""
        with self._cancelling_on_failure(context):
            return super().resume_execution(next_method, next_kwargs, context)

    def execute_complete(self, context: Context, event: dict[str, Any]) -> dict[str, Any]:
        if event["error"]:
            raise AdocError(f"The gate has no verdict. The triggerer reports: {event['error']}")
        assert self._executions
        return self._judge(self._executions)

    def on_kill(self) -> None:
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

    def _defer(self, executions: Executions) -> None:
        from .executions import addresses
        from .trigger import AdocGateTrigger

        self._stop_if_killed()
        deadline = None if self.timeout is None else time.time() + self.timeout
        trigger = AdocGateTrigger(self.adoc_conn_id, addresses(executions.executors), deadline)
        # By itself, Airflow applies execution_timeout only while a task is on a worker.
        self.defer(trigger=trigger, method_name="execute_complete", timeout=self.execution_timeout)

    def _judge(self, executions: Executions) -> dict[str, Any]:
        try:
            report = (task_span(self.adoc_conn_id) or executions.client).gate(
                *executions.executors,
                fail_on_warning=self.fail_on_warning,
                min_rows=None if self.min_rows is None else int(self.min_rows),
                timeout=self.timeout,
                on_poll=self._stop_if_killed,
            )
        except public.QualityError as error:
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
