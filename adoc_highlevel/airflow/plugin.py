"""Passes Airflow's events to `tracking`. Every Airflow process loads this, so it imports the rest on demand."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from airflow.listeners import hookimpl
from airflow.plugins_manager import AirflowPlugin

log = logging.getLogger("adoc")


class Listener:
    @hookimpl
    def on_task_instance_running(self, task_instance: Any) -> None:
        with _harmless():
            if tracking := _tracking():
                tracking.start_task(task_instance)

    @hookimpl
    def on_task_instance_failed(self, task_instance: Any, error: BaseException | str | None) -> None:
        with _harmless():
            # The scheduler and the API server call this too, with a database row.
            if (tracking := _tracking()) and type(task_instance).__name__ == "RuntimeTaskInstance":
                tracking.start_task(task_instance)  # One whose templates failed was never running.
                tracking.end_task(error)

    @hookimpl
    def before_stopping(self) -> None:
        """The only event for a task that defers or reschedules itself."""
        with _harmless():
            if tracking := _tracking():
                tracking.end_task()

    @hookimpl
    def on_dag_run_success(self, dag_run: Any, msg: str) -> None:
        _close_if_marked(dag_run, "succeeded", msg)

    @hookimpl
    def on_dag_run_failed(self, dag_run: Any, msg: str) -> None:
        _close_if_marked(dag_run, "failed", msg)


class AdocPlugin(AirflowPlugin):
    name = "adoc"
    listeners = [Listener()]  # noqa: RUF012


def _tracking() -> ModuleType | None:
    """A task's process has parsed its DAG file, so the module is there if the DAG is tracked."""
    return sys.modules.get(f"{__package__}.tracking")


def _close_if_marked(dag_run: Any, outcome: Any, reason: str) -> None:
    """Airflow runs no DAG callback when a user sets a run's state. Other ends are left to the callbacks, which keeps
    the network out of the scheduler."""
    if "manually set" not in reason or dag_run.state not in ("success", "failed"):  # Teardown tasks keep it running.
        return
    with _harmless():
        from .tracking import DagRun

        if run := DagRun.of(dag_run.dag, dag_run.run_id):  # The API server is inside a transaction, so must not wait.
            threading.Thread(target=_harmless()(run.close), args=(outcome, reason), name="adoc-close").start()


@contextmanager
def _harmless() -> Iterator[None]:
    """An exception would also keep the event from other plugins' listeners."""
    try:
        yield
    except Exception as error:
        log.warning("ADOC tracking could not record this: %s: %s", type(error).__name__, error)
