"""A preview on the service leaves the product working, however it ends."""

import asyncio
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from adoc_api.data_products import models
from adoc_highlevel import (
    AdocError,
    AsyncDataProductClient,
    BuilderNotRestoredError,
    DataProductClient,
    InvalidInputError,
    NotFoundError,
    RequestTimeout,
    Transformation,
    TransformationError,
    TransformationFailedError,
    WaitTimeout,
)
from adoc_highlevel.data_products import service_preview, service_preview_async
from adoc_sandbox import data_products
from adoc_sandbox.data_products import CUSTOMER_SPEND as PRODUCT
from tests.support.cli import adoc

ORDERS = Transformation.from_data_object(data_products.ORDERS)
SPEND = ORDERS.select_expression("customer_id", "CAST(amount AS decimal(10,2)) AS amount").group_by(
    "customer_id", {"spent": "sum(amount)", "orders": "count(*)"}
)
TRIAL = ORDERS.select_columns("order_id")
#: Their jobs end at once, with no engine, for the tests that are only about which builder is stored.
QUICK, QUICK_TRIAL = (chain.with_resources(executor_instances=1000) for chain in (SPEND, TRIAL))


@pytest.fixture(autouse=True)
def backups(monkeypatch, tmp_path):
    monkeypatch.setenv("DATA_PRODUCTS_BACKUP_DIR", str(tmp_path / "builders"))
    for module in (service_preview, service_preview_async):
        monkeypatch.setattr(module, "TIME_TO_ARRIVE", 0.1)
        monkeypatch.setattr(module, "RESTORE_PAUSES", (0, 0, 0))
    return lambda: list(tmp_path.glob("builders/*"))


def store(box, transformation):
    """Give the product a builder, with no request and no job."""
    box.state.part(data_products.Handlers)._products[PRODUCT].builder = transformation.to_dict()


def test_the_product_is_still_written_after_a_preview(box, client, backups):
    store(box, SPEND)
    (step,) = client.preview(PRODUCT, TRIAL, limit=5)
    assert step.row_count == 5 and [field.name for field in step.schema] == ["order_id"]
    assert client.get_transformation(PRODUCT) == SPEND and backups() == []
    assert client.run(PRODUCT).succeeded
    assert sum(row["orders"] for row in data_products.rows(box, PRODUCT)) == 200


def test_a_failed_preview_keeps_its_own_evidence(box, client):
    store(box, QUICK)
    with pytest.raises(TransformationFailedError, match="there is no column 'nope'"):
        client.preview(PRODUCT, ORDERS.select_columns("nope"))
    assert client.get_transformation(PRODUCT) == QUICK


def test_a_timeout_puts_the_builder_back(box, client):
    store(box, QUICK)
    with box.faults.hold(on="putBuilder"), pytest.raises(WaitTimeout):
        client.preview(PRODUCT, QUICK_TRIAL, timeout=0)
    assert client.get_transformation(PRODUCT) == QUICK


def test_ctrl_c_puts_the_builder_back(box):
    def interrupt(job):
        raise KeyboardInterrupt

    store(box, QUICK)
    with DataProductClient(box.url, org="sandbox", token=box.secret_key) as client:
        with pytest.raises(KeyboardInterrupt):
            client.preview(PRODUCT, QUICK_TRIAL, on_poll=interrupt)
        assert client.get_transformation(PRODUCT) == QUICK


def test_a_cancelled_task_puts_the_builder_back(box):
    async def cancel_a_preview():
        async with AsyncDataProductClient(box.url, org="sandbox", token=box.secret_key) as client:
            task = asyncio.create_task(client.preview(PRODUCT, QUICK_TRIAL, on_poll=lambda job: task.cancel()))
            with pytest.raises(asyncio.CancelledError):
                await task
            return await client.get_transformation(PRODUCT)

    store(box, QUICK)
    with box.faults.hold(on="putBuilder"):
        assert asyncio.run(cancel_a_preview()) == QUICK


@pytest.mark.parametrize(
    ("fault", "stored"),
    [
        (lambda faults: faults.lose_reply(on="putBuilder", times=1), 2),
        (lambda faults: faults.lose_reply(on="putBuilder", after=1, times=1), 2),
        (lambda faults: faults.lose_reply(on="putBuilder"), 2),
        (lambda faults: faults.drop(on="putBuilder", times=1), 0),
        (lambda faults: faults.drop(on="putBuilder", after=1, times=1), 2),
        (lambda faults: faults.status(500, on="putBuilder", after=1, times=2), 2),
        (lambda faults: faults.status(403, on="putBuilder", times=1), 0),
        (lambda faults: faults.status(500, on="getCompute"), 2),
        (lambda faults: faults.status(500, on="getBuilder", after=1), 2),
    ],
)
def test_a_network_fault_leaves_the_builder_and_starts_no_extra_job(box, client, monkeypatch, fault, stored):
    handlers, started = box.state.part(data_products.Handlers), []
    start = handlers._start
    monkeypatch.setattr(handlers, "_start", lambda product, wire: (started.append(wire), start(product, wire)))
    store(box, QUICK)
    with fault(box.faults), pytest.raises(AdocError) as caught:
        client.preview(PRODUCT, QUICK_TRIAL)
    assert not isinstance(caught.value, BuilderNotRestoredError)
    assert client.get_transformation(PRODUCT) == QUICK and len(started) == stored


def test_a_preview_that_arrives_after_its_timeout_is_undone(box, make, monkeypatch):
    for module in (service_preview, service_preview_async):
        monkeypatch.setattr(module, "TIME_TO_ARRIVE", 60)
    store(box, QUICK)
    impatient = make(box.url, token=box.secret_key, timeout=1)
    with box.faults.delay(1.3, on="putBuilder", times=1), pytest.raises(RequestTimeout):
        impatient.preview(PRODUCT, QUICK_TRIAL)
    assert [request.body["preview"] for request in box.requests("putBuilder")] == [True, False]
    assert impatient.get_transformation(PRODUCT) == QUICK


def test_a_builder_that_cannot_be_put_back_is_not_lost(box, client, backups):
    store(box, QUICK)
    with box.faults.status(500, on="putBuilder", after=1), pytest.raises(BuilderNotRestoredError) as caught:
        client.preview(PRODUCT, QUICK_TRIAL)
    (backup,) = backups()
    assert pickle.loads(pickle.dumps(caught.value)).transformation == Transformation.load(backup) == QUICK
    assert str(backup) in str(caught.value)


def test_a_killed_preview_is_noticed_and_can_be_undone(box, backups, monkeypatch):
    for name, value in data_products.environ(box).items():
        monkeypatch.setenv(name, value)
    store(box, SPEND)
    script = f"""
import os
from adoc_highlevel import DataProductClient, Transformation
trial = Transformation.from_dict({QUICK_TRIAL.to_dict()!r})
DataProductClient().preview({PRODUCT!r}, trial, on_poll=lambda job: os._exit(9))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    (backup,) = backups()
    with DataProductClient() as client:
        for refused in (lambda: client.run(PRODUCT), lambda: client.preview(PRODUCT, TRIAL)):
            with pytest.raises(InvalidInputError, match=f"adoc transform submit '{backup}' {PRODUCT}"):
                refused()
        assert adoc("transform", "submit", str(backup), PRODUCT).status == 0
        assert client.get_transformation(PRODUCT) == SPEND


def test_a_preview_needs_no_writable_disk(box, client, monkeypatch, caplog):
    monkeypatch.setenv("DATA_PRODUCTS_BACKUP_DIR", str(Path(os.devnull, "builders")))
    store(box, QUICK)
    with pytest.raises(TransformationFailedError):
        client.preview(PRODUCT, QUICK_TRIAL)
    assert client.get_transformation(PRODUCT) == QUICK and "could not be saved" in caplog.text


@pytest.mark.parametrize(
    ("stored", "reason"),
    [
        (QUICK.with_finalisers(write="append"), "append, can add rows"),
        (QUICK.with_finalisers(write=models.WriteConfig(models.WriteMode("merge"), [], [], [])), "merge, can add rows"),
        (QUICK.union(Transformation.from_data_product(PRODUCT)), "reads the product's own table"),
    ],
)
def test_a_preview_that_could_add_rows_is_refused(box, client, stored, reason):
    store(box, stored)
    with pytest.raises(InvalidInputError, match=f"{reason}.*allow_rerun=True"):
        client.preview(PRODUCT, TRIAL)
    assert box.requests("putBuilder") == []


def test_that_preview_can_be_asked_for(box, client):
    appending = SPEND.with_finalisers(write="append")
    store(box, appending)
    client.preview(PRODUCT, TRIAL, allow_rerun=True)
    assert client.wait(PRODUCT).succeeded and client.get_transformation(PRODUCT) == appending
    assert sum(row["orders"] for row in data_products.rows(box, PRODUCT)) == 200


def test_a_product_with_no_builder_can_be_previewed_twice_but_not_run(box, client):
    with pytest.raises(NotFoundError):
        client.run(PRODUCT)
    assert [client.preview(PRODUCT, TRIAL, limit=rows)[0].row_count for rows in (2, 3)] == [2, 3]
    with pytest.raises(InvalidInputError, match=r"in preview mode.*Submit the product's real transformation"):
        client.run(PRODUCT, wait=False)
    assert box.requests("runBuilder") == []


def test_a_run_that_a_preview_overtakes_is_no_success(box, client):
    store(box, SPEND)
    with pytest.raises(InvalidInputError, match="may have written nothing"):
        client.run(PRODUCT, on_poll=lambda job: store(box, TRIAL.as_preview()))


def test_a_builder_submitted_meanwhile_stays(box, client):
    newer = QUICK.filter("orders > 1")
    store(box, QUICK)
    with pytest.raises(AdocError, match="got another builder during its preview"):
        client.preview(PRODUCT, TRIAL, on_poll=lambda job: store(box, newer))
    assert client.get_transformation(PRODUCT) == newer


@pytest.mark.parametrize(
    "broken",
    [
        ORDERS.filter("amount > = = 0"),
        ORDERS.select_expression("order_id", "CASE WHEN amount THEN"),
        ORDERS.with_column("amount", "round(amount"),
        ORDERS.step("run_sql", others=[], sql="SELECT FROM WHERE ("),
        ORDERS.step("null_if_expression", changes=[{"column": "amount", "expression": "amount <"}]),
        ORDERS.step("filter_with_conditon", condition="amount > 0"),
        ORDERS.step("limit_rows", rows=5),
    ],
)
def test_what_is_broken_is_never_sent(box, client, broken):
    for send in (client.submit, client.preview):
        with pytest.raises(TransformationError):
            send(PRODUCT, broken)
    assert box.requests() == []


def test_a_newer_transform_can_be_sent_unchecked(client):
    newer = QUICK.step("explode", column="tags")
    client.submit(PRODUCT, newer, check=False, wait=False)
    assert client.get_transformation(PRODUCT) == newer
