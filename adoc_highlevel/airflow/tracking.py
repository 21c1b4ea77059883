"""Tracking of a whole DAG. Each task's process joins the run by its continuation id, and the DAG's end closes it."""

from __future__ import annotations

import logging
import re
import traceback
from collections.abc import Iterable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, NamedTuple

from airflow.sdk._shared.secrets_masker import redact

from adoc_api import RetryConfig
from adoc_api.errors import AdocError

from .._core.connection import tracking_disabled
from ..errors import WaitTimeout
from .hook import DEFAULT_CONN_ID, AdocHook

if TYPE_CHECKING:
    from airflow.sdk import DAG, Context
    from airflow.sdk.execution_time.task_runner import RuntimeTaskInstance

    from ..client import AdocClient
    from ..pipelines.span import Span
    from ..tracking.blocks import TrackedSpan
    from ..tracking.records import Outcome

#: In a DAG's `default_args`, which Airflow also serializes for the API server.
SETTINGS_KEY = "adoc_tracking"
#: Seconds that the end of a run waits for its spans. Airflow takes up to about ten to stop a task.
SPAN_END_TIMEOUT = 15.0

_ASSET_UID = re.compile(r"[^./:]+\.[^./]+\.[^/]+")  # Three parts or more, since two may be a file name.
_OUTCOMES: dict[str, Outcome] = {"failed": "failed", "up_for_retry": "failed", "skipped": "skipped"}

log = logging.getLogger("adoc")


def track_dag(dag: DAG, pipeline_uid: str | None = None, *, adoc_conn_id: str = DEFAULT_CONN_ID) -> DAG:
    """Record each run of a DAG as a run of a pipeline, and each task as a job in it. No task is changed.

    Args:
        dag: The DAG.
        pipeline_uid: The pipeline's uid. By default, the DAG's id.
        adoc_conn_id: The Airflow connection that holds the URL and the keys.

    Returns:
        The same DAG.

    Example:
        with DAG("orders_etl") as dag:
            ...
        track_dag(dag)
    """
    settings = {"pipeline_uid": pipeline_uid or dag.dag_id, "adoc_conn_id": adoc_conn_id}
    dag.default_args = {**dag.default_args, SETTINGS_KEY: settings}
    dag.on_success_callback = _with_callback(dag.on_success_callback, _on_dag_success)
    dag.on_failure_callback = _with_callback(dag.on_failure_callback, _on_dag_failure)
    dag.has_on_success_callback = dag.has_on_failure_callback = True
    return dag


def _with_callback(callbacks: Any, ours: object) -> list[Any]:
    callbacks = callbacks if isinstance(callbacks, list) else [callbacks] if callbacks else []
    return callbacks if ours in callbacks else [*callbacks, ours]


def _on_dag_success(context: Context) -> None:
    _close(context, "succeeded")


def _on_dag_failure(context: Context) -> None:
    _close(context, "failed")


def _close(context: Context, outcome: Outcome) -> None:
    if run := DagRun.of(context["dag"], context["run_id"]):
        run.close(outcome, context.get("reason"))


class DagRun(NamedTuple):
    """One run of a tracked DAG.

    Attributes:
        dag_id: Airflow's id of the DAG.
        run_id: Airflow's id of the run.
        pipeline_uid: The pipeline that it is recorded in.
        adoc_conn_id: The Airflow connection to ADOC.
    """

    dag_id: str
    run_id: str
    pipeline_uid: str
    adoc_conn_id: str

    @classmethod
    def of(cls, dag: Any, run_id: str) -> DagRun | None:
        """Return a run of a DAG, or None unless the DAG is tracked."""
        if not (settings := dag.default_args.get(SETTINGS_KEY)):
            return None
        return None if tracking_disabled() else cls(dag.dag_id, run_id, **settings)

    @property
    def continuation_id(self) -> str:
        """The id by which all the tasks join one run in ADOC."""
        return f"{self.dag_id}/{self.run_id}"

    def close(self, outcome: Outcome, reason: str | None) -> None:
        """End the run in ADOC, once its tasks' spans have ended or their time is up."""
        with AdocHook(self.adoc_conn_id).get_conn() as client:
            try:
                self._wait_for_spans(client)
            except AdocError as error:
                log.info("ADOC tracking ends %s without checking its spans: %s", self.continuation_id, error)
            client.track(self.pipeline_uid, continuation_id=self.continuation_id).start().end(outcome, reason=reason)

    def _wait_for_spans(self, client: AdocClient) -> None:
        """Wait for the run's open spans to end, and abort those that do not.

        A task reports to Airflow before it ends its span, and a task whose machine is lost never ends it.
        """
        from .._core.loops import wait
        from .._core.polling import Schedule

        few_retries = client.using(client.api.with_retry(RetryConfig(max_attempts=2)))
        unfinished: list[Span] = []

        def poll() -> None:
            # Joining the run delivers what its own tasks left in the journal, and waits for no other backlog.
            client.track(self.pipeline_uid, continuation_id=self.continuation_id, finish="never").start().end()
            run = few_retries.get_pipeline_run(continuation_id=self.continuation_id, pipeline_id=self.pipeline_uid)
            spans = run.get_spans()
            unfinished[:] = [span for span in spans if span.status in ("INITIALIZED", "STARTED") and not span.is_root()]

        try:
            wait(
                poll, lambda _: not unfinished, what="the spans", schedule=Schedule(SPAN_END_TIMEOUT, sleep_interval=1)
            )
        except WaitTimeout:
            for span in sorted(unfinished, key=lambda span: -span.id):
                span.abort({"error": "The DAG run ended, and this span's process never reported its end"})


class _OpenTask(NamedTuple):
    instance: RuntimeTaskInstance
    run: DagRun
    span: TrackedSpan
    blocks: ExitStack


_open_task: _OpenTask | None = None  # A task has its process to itself.


def task_span(adoc_conn_id: str) -> TrackedSpan | None:
    """Return the running task's span, or None unless it is tracked through this connection."""
    return _open_task.span if _open_task and _open_task.run.adoc_conn_id == adoc_conn_id else None


def start_task(instance: RuntimeTaskInstance) -> None:
    """Join the DAG's run and start the task's job, if the DAG is tracked."""
    global _open_task
    task = instance.task
    if _open_task or not (run := DagRun.of(task.dag, instance.run_id)):
        return
    map_index = -1 if instance.map_index is None else instance.map_index
    span_uid = task.task_id + (f"[{map_index}]" if map_index >= 0 else "")
    span_uid += f" (try {instance.try_number})" if instance.try_number > 1 else ""
    with ExitStack() as blocks:
        client = blocks.enter_context(AdocHook(run.adoc_conn_id).get_conn())
        tracked = blocks.enter_context(
            client.track(run.pipeline_uid, continuation_id=run.continuation_id, finish="never")
        )
        job = tracked.job(
            task.task_id,
            span_uid=span_uid,
            inputs=_asset_uids(task.inlets),
            outputs=_asset_uids(task.outlets),
            context={"dag_id": run.dag_id, "operator": task.operator_name},
        )
        _open_task = _OpenTask(instance, run, blocks.enter_context(job), blocks.pop_all())


def end_task(error: BaseException | str | None = None) -> None:
    """End the span with the state in which the task leaves its worker, and wait for delivery."""
    global _open_task
    task, _open_task = _open_task, None
    if not task:
        return
    state = task.instance.state.value if task.instance.state else "failed"
    context: dict[str, object] = {"state": state}
    if isinstance(error, BaseException):
        context["error"] = redact(f"{type(error).__name__}: {error}")
        context["traceback"] = redact("".join(traceback.format_exception(error)))
    with task.blocks:
        task.span.end(_OUTCOMES.get(state, "succeeded"), **context)


def _asset_uids(assets: Iterable[object]) -> list[str]:
    """Take each asset's uid from `adoc_uid` in its `extra`, or else from a name such as `lake.sales.orders`."""
    uids = []
    for asset in assets:
        name = str(getattr(asset, "name", ""))
        if uid := getattr(asset, "extra", {}).get("adoc_uid") or (_ASSET_UID.fullmatch(name) and name):
            uids.append(uid)
        else:
            log.info("ADOC's lineage leaves out %r: give it extra={'adoc_uid': 'source.path'}", name or type(asset))
    return uids
