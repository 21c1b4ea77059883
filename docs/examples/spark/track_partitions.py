"""Executors report a span and an event for each partition into the driver's run. Start it with spark-submit."""

from functools import partial

from pyspark import TaskContext
from pyspark.sql import SparkSession

from adoc_highlevel import AdocClient


def copy(job, rows):
    """Runs on an executor. Leaving the block waits for delivery, so the worker may end at any time afterwards."""
    with job.span(f"partition {TaskContext.get().partitionId()}") as span:
        span.event("copied", rows=sum(1 for _ in rows))


with SparkSession.builder.getOrCreate() as spark, AdocClient().track("orders_spark") as run:
    orders = spark.range(10_000, numPartitions=8)
    with run.job("copy", inputs=["lake.sales.orders"], outputs=["warehouse.sales.orders"]) as job:
        orders.foreachPartition(partial(copy, job))
