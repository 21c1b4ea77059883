"""Real Spark executors report into the driver's run. Their Python workers end by `os._exit` or a signal."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.tracking import assert_orderly, own_events, parents, statuses, unsuffixed

EXAMPLE = Path(__file__).parents[3] / "docs/examples/spark/track_partitions.py"

UNTIDY = """
import os
from pyspark import SparkContext, TaskContext
from adoc_highlevel import AdocClient

def without_a_block(numbers):
    for number in numbers:
        job.event("seen", number=number)

def failing_once(numbers):
    task = TaskContext.get()
    with job.span(f"{task.partitionId()} of try {task.attemptNumber()}") as span:
        span.event("began")
        if task.attemptNumber() == 0:
            if task.partitionId() == 0:
                raise ValueError("A bad row")
            os._exit(1)

with SparkContext() as spark, AdocClient().track("untidy") as run:
    with run.job("events") as job:
        spark.parallelize(range(400), 4).foreachPartition(without_a_block)
    with run.job("failures") as job:
        spark.parallelize(range(2), 2).foreachPartition(failing_once)
"""

pytestmark = [pytest.mark.timeout(400), pytest.mark.parametrize("reuse", ["true", "false"])]


def submit(script, folder, settings):
    settings = {
        "spark.master": "local[2,2]",
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.local.dir": folder,
        **settings,
    }
    command = [
        Path(sys.executable).with_name("spark-submit"),
        *(f"--conf={k}={v}" for k, v in settings.items()),
        script,
    ]
    env = {**os.environ, "SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    env["PYSPARK_DRIVER_PYTHON"] = sys.executable
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr[-5000:]
    return done.stdout + done.stderr


def test_the_example_loses_nothing_without_a_shared_disk(box, tmp_path, reuse):
    theirs = tmp_path / "executor-journal"
    settings = {"spark.python.worker.reuse": reuse, "spark.executorEnv.ADOC_JOURNAL_DIR": theirs}
    output = submit(EXAMPLE, tmp_path, settings)

    [run] = box.runs()
    assert run.result == "SUCCESS" and set(statuses(run).values()) == {"FINISHED"}
    partitions = [f"partition {number}" for number in range(8)]
    tree = {unsuffixed(uid): parent for uid, parent in parents(run).items()}
    assert tree == {"orders_spark.root": None, "copy": "orders_spark.root", **dict.fromkeys(partitions, "copy")}
    assert sorted((unsuffixed(one.span.uid), one.context["rows"]) for one in own_events(run)) == [
        (uid, 1250) for uid in partitions
    ]
    assert_orderly(run)
    assert theirs.is_dir() and not list(theirs.rglob("*.jsonl"))
    assert "ADOC tracking" not in output and box.secret_key not in output


def test_bare_events_and_dying_workers_arrive_through_the_journal(box, tmp_path, reuse):
    (tmp_path / "untidy.py").write_text(UNTIDY)
    submit(tmp_path / "untidy.py", tmp_path, {"spark.python.worker.reuse": reuse})

    [run] = box.runs()
    assert {event.context["number"] for event in run.events if event.uid == "seen"} == set(range(400))
    tries = {"0 of try 0": "ERRORED", "0 of try 1": "FINISHED", "1 of try 0": "ERRORED", "1 of try 1": "FINISHED"}
    found = {unsuffixed(uid): status for uid, status in statuses(run).items()}
    assert found == {**dict.fromkeys(("untidy.root", "events", "failures"), "FINISHED"), **tries}
    assert {unsuffixed(event.span.uid) for event in run.events if event.uid == "began"} == set(tries)
    assert run.result == "SUCCESS"
    assert_orderly(run)
