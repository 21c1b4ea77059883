"""The DAGs that the tests run, besides the manual's example."""

import os
from datetime import timedelta
from pathlib import Path

from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Asset, BaseHook, task
from airflow.sdk.exceptions import AirflowSkipException

from adoc_highlevel.airflow import AdocGateOperator, AdocHook, track_dag

HOME = Path(os.environ["AIRFLOW_HOME"])
RETRY = {"retries": 1, "retry_delay": timedelta(0)}
CLEAN_ROWS = {"type": "bounds_id", "id_column_name": "order_id", "from_id": "{{ 9 }}", "to_id": "{{ 100 }}"}


def note_pid(context):
    (HOME / f"{context['dag'].dag_id}.pid").write_text(str(os.getpid()))


def note_end(context):
    (HOME / f"{context['dag'].dag_id}.ended").touch()


with track_dag(DAG("recovering", on_success_callback=note_end), "recovering_pipeline"):

    @task(outlets=[Asset("s3://bucket/orders", extra={"adoc_uid": "lake.sales.orders"}), Asset("orders.csv")])
    def part(number):
        return AdocHook().get_conn().get_policy(number).name

    @task(**RETRY)
    def flaky(ti):
        if ti.try_number == 1:
            raise OSError("Try again")

    @task
    def needless():
        raise AirflowSkipException

    part.expand(number=[1, 2]) >> EmptyOperator(task_id="join")
    flaky()
    needless()

with track_dag(DAG("failing")):

    @task
    def broken():
        raise ValueError(f"No login with {BaseHook.get_connection('database').password}")

    broken() >> BashOperator(task_id="never", bash_command="true")
    BashOperator(task_id="bad_template", bash_command="{{ missing.name }}")

with track_dag(DAG("crashing")):
    AdocGateOperator(
        task_id="check",
        policies=["orders-quality", "orders-reconciliation"],
        marker=CLEAN_ROWS,
        on_execute_callback=note_pid,
        **RETRY,
    )

with track_dag(DAG("blocking")):
    AdocGateOperator(task_id="check", policies="orders-quality")

with track_dag(DAG("tidy")):
    check = AdocGateOperator(task_id="check", policies="orders-quality", deferrable=True)
    check >> BashOperator(task_id="clean_up", bash_command="true").as_teardown()

with DAG("mapping"):
    AdocGateOperator.partial(task_id="check", marker=CLEAN_ROWS).expand(policies=["orders-quality", "full"])

with DAG("deferring"):
    AdocGateOperator(task_id="check", policies="orders-freshness", deferrable=True)

with DAG("impatient"):
    AdocGateOperator(task_id="check", policies="orders-quality", deferrable=True, timeout=1)

with DAG("overdue"):
    AdocGateOperator(
        task_id="check", policies="orders-quality", deferrable=True, execution_timeout=timedelta(seconds=10)
    )

with DAG("retrying"):
    AdocGateOperator(task_id="full", policies="full", **RETRY)
    AdocGateOperator(task_id="incremental", policies="incremental", incremental=True, **RETRY)

with track_dag(DAG("unconnected"), adoc_conn_id="missing"):
    BashOperator(task_id="work", bash_command="true")
