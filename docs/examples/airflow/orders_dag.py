"""A tracked DAG whose last task runs only if the day's orders pass their quality policies."""

from datetime import UTC, datetime

from airflow.sdk import DAG, Asset, task

from adoc_highlevel import event
from adoc_highlevel.airflow import AdocGateOperator, track_dag

with DAG("orders_etl", schedule=None, start_date=datetime(2026, 1, 1, tzinfo=UTC), params={"day": "2027-01-01"}) as dag:

    @task(inlets=[Asset("lake.sales.orders")], outlets=[Asset("warehouse.sales.orders")])
    def load():
        event("copied", rows=120)  # Optional: it goes to this task's span.

    check = AdocGateOperator(
        task_id="check",
        policies=["orders-quality", "orders-reconciliation"],
        day="{{ params.day }}",
        date_column="ordered_on",
        deferrable=True,
    )

    @task
    def publish():
        print("The orders are fit to use")

    load() >> check >> publish()

track_dag(dag)
