"""A DAG for an Airflow that `adoc_highlevel.airflow` does not support. Its task uses the client directly."""

from datetime import UTC, datetime

from airflow import DAG
from airflow.decorators import task

from adoc_highlevel import AdocClient

with DAG("orders_etl", schedule="@once", start_date=datetime(2024, 1, 1, tzinfo=UTC)):

    @task
    def check():
        with AdocClient() as adoc, adoc.track("orders_etl") as run:
            run.gate("orders-quality", day="2027-01-01", date_column="ordered_on")

    check()
