"""Passes Airflow's events to `tracking`. Every Airflow process loads this, so it imports the rest on demand."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from airflow.listeners import hookimpl

log = logging.getLogger("adoc")


class Listener:
    """Starts and ends the spans of a tracked DAG's tasks, and closes a run that a user has marked. It never raises."""

    @hookimpl
    def on_task_instance_running(self, task_instance: Any) -> None:
        """Start the task's span."""
        if not _may_be_tracked():
            return
        with _logging_errors():
            from .tracking import start_task

            start_task(task_instance)

    @hookimpl
    def on_task_instance_failed(self, task_instance: Any, error: BaseException | str | None) -> None:
        """End the task's span with its error."""
        if not _may_be_tracked():
            return
        with _logging_errors():
            from airflow.sdk.execution_time.task_runner import RuntimeTaskInstance

            from .tracking import end_task, start_task

            # The scheduler and the API server call this too, with a database row.
            if isinstance(task_instance, RuntimeTaskInstance):
                start_task(task_instance)  # A task whose templates failed has no span yet.
                end_task(error)

    @hookimpl
    def before_stopping(self) -> None:
        """End the task's span if it is still open. This is the only event for a task that defers or reschedules."""
        if not _may_be_tracked():
            return
        with _logging_errors():
            from .tracking import end_task

            end_task()

    @hookimpl
    def on_dag_run_success(self, dag_run: Any, msg: str) -> None:
        """Close the run in ADOC if a user has marked it as successful."""
        _close_if_marked(dag_run, msg)

    @hookimpl
    def on_dag_run_failed(self, dag_run: Any, msg: str) -> None:
        """Close the run in ADOC if a user has marked it as failed."""
        _close_if_marked(dag_run, msg)


def _may_be_tracked() -> bool:
    """A task's process has parsed its DAG file, so `tracking` is already imported if that file calls `track_dag`."""
    return f"{__package__}.tracking" in sys.modules


def _close_if_marked(dag_run: Any, reason: str) -> None:
    """Close a run whose state a user has set, since Airflow runs no DAG callback for it.

    Every other run is closed by its DAG's callbacks, so that the scheduler never waits for the network.
    """
    # A marked run that has teardown tasks goes on running, and later ends in the ordinary way.
    if "manually set" not in reason or dag_run.state not in ("success", "failed"):
        return
    with _logging_errors():
        from .tracking import DagRun

        if run := DagRun.of(dag_run.dag, dag_run.run_id):
            # The API server is inside a database transaction, so it must not wait.
            outcome = "succeeded" if dag_run.state == "success" else "failed"
            threading.Thread(target=_logging_errors()(run.close), args=(outcome, reason), name="adoc-close").start()


@contextmanager
def _logging_errors() -> Iterator[None]:
    """Log an exception and go on. If it were raised, other plugins' listeners would miss the event."""
    try:
        yield
    except Exception as error:
        log.warning("ADOC tracking could not record this: %s: %s", type(error).__name__, error)
