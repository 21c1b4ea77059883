"""The data product client, blocking and asyncio, against the sandbox and against each documented form of reply."""

import csv
import pickle
import traceback
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from urllib.parse import urlsplit

import pytest

from adoc_highlevel import (
    AdocError,
    AuthenticationError,
    BadRequestError,
    ConfigError,
    DataProductClient,
    InvalidInputError,
    NotFoundError,
    QualityError,
    Transformation,
    TransformationError,
    TransformationFailedError,
    WaitTimeout,
)
from adoc_sandbox import Sandbox, data_products
from adoc_sandbox.data_products import CUSTOMER_SPEND as PRODUCT
from tests.support.scripted import scripted

COPY = "00000000-0000-4000-8000-0000000000aa"
COMPUTE = "00000000-0000-4000-8000-0000000000cc"
SPEND = (
    Transformation.from_data_object(data_products.ORDERS)
    .select_expression("customer_id", "CAST(amount AS decimal(10,2)) AS amount")
    .group_by("customer_id", {"spent": ("sum", "amount"), "orders": ("count", "amount")})
)
MISMATCH = SPEND.cast({"orders": "integer"})
NO_ROOM = SPEND.with_resources(executor_instances=1000)


@pytest.fixture
def adoc_sandbox_config():
    return {"shop": True, "data_products": {"products": {COPY: {"schema": {"customer_id": "BIGINT"}}}}}


@pytest.fixture
def blocking(box, monkeypatch):
    for name, value in data_products.environ(box).items():
        monkeypatch.setenv(name, value)
    with DataProductClient() as client:
        yield client


def test_a_job_fills_the_product_with_the_right_totals(box, client):
    assert client.get_status(PRODUCT) is None and client.get_logs(PRODUCT) == []
    assert client.check(PRODUCT, SPEND).ok
    job = client.submit(PRODUCT, SPEND)
    assert job.succeeded and job == client.get_status(PRODUCT) and job.started_at <= job.finished_at

    totals = Counter()
    with box.state.config.assets()["lake.sales.orders"].open() as file:
        for row in csv.DictReader(file):
            totals[int(row["customer_id"]) if row["customer_id"] else None] += Decimal(row["amount"])
    assert {row["customer_id"]: row["spent"] for row in data_products.rows(box, PRODUCT)} == dict(totals)
    assert client.get_logs(PRODUCT)[-1] == f"Wrote {len(totals)} rows (overwrite)"
    assert [step.row_count for step in client.get_step_schemas(PRODUCT)] == [200, len(totals)]
    assert client.get_validations(PRODUCT).passed
    assert client.get_transformation(PRODUCT) == SPEND


def test_a_mismatch_is_caught_by_check_and_fails_the_job(box, client):
    difference = "the column 'orders' is int, but the product needs BIGINT"
    assert list(map(str, client.check(PRODUCT, MISMATCH).problems)) == [f"Step cast_3: {difference}"]
    assert not box.requests("putBuilder")
    with pytest.raises(
        TransformationFailedError, match=f"(?s)ended FAILED.*{difference}.*Nothing was written"
    ) as caught:
        client.submit(PRODUCT, MISMATCH)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.log_tail == client.get_logs(PRODUCT) and not error.validations.passed
    assert data_products.rows(box, PRODUCT) == []


def test_a_wait_never_takes_the_earlier_job_for_the_new_one(box, blocking, make):
    blocking.submit(PRODUCT, SPEND)
    with box.faults.hold(on="putBuilder"):
        job = pickle.loads(pickle.dumps(blocking.submit(PRODUCT, SPEND.step("to_json", column="spent"), wait=False)))
        other = make(box.url, token=box.secret_key)
        assert other.get_status(PRODUCT).succeeded and blocking.get_status(PRODUCT).status == "SCHEDULED"
        for waiter, subject in ((blocking, PRODUCT), (other, job)):
            with pytest.raises(WaitTimeout, match="no new job yet"):
                waiter.wait(subject, timeout=0.05)
    with pytest.raises(
        TransformationFailedError, match=r"Step 3 \(to_json\): the transform 'to_json' cannot"
    ) as caught:
        other.wait(job)
    assert caught.value.validations.checks == []  # The earlier job's are no evidence.


def test_preview_append_and_a_product_as_input(box, blocking):
    steps = blocking.preview(PRODUCT, SPEND, limit=5)
    assert steps[0].row_count == 5 and steps[1].schema[1].data_type.column_type == "DECIMAL"
    assert data_products.rows(box, PRODUCT) == []
    blocking.submit(PRODUCT, SPEND.with_finalisers(write="append"))
    once = len(data_products.rows(box, PRODUCT))
    blocking.run(PRODUCT)

    schema = blocking.get_schema(COPY)
    schema.fields[0].optional, schema.fields[0].primary = False, True
    assert blocking.set_schema(COPY, schema) == schema
    blocking.submit(COPY, Transformation.from_data_product(PRODUCT).select_columns("customer_id"))
    assert len(data_products.rows(box, COPY)) == 2 * once
    with pytest.raises(QualityError, match=f"(?s)has 2 nulls.*{once} rows repeat the key"):
        blocking.get_validations(COPY).require_pass()


def test_the_documented_statuses():
    slow = {"shop": True, "data_products": {"products": {COPY: {"min_duration": 0.9}}}}
    with Sandbox(slow) as box, DataProductClient(box.url, token=box.secret_key, org="sandbox") as client:
        seen = [client.submit(COPY, SPEND, wait=False).status]
        with pytest.raises(TransformationFailedError, match="has no schema"):
            client.wait(COPY, on_poll=lambda job: seen.append(job.status))
        assert list(dict.fromkeys(seen)) == ["SCHEDULED", "STARTING_UP", "RUNNING", "FAILED"]
        with pytest.raises(TransformationFailedError, match="ended UNSCHEDULED\nThere is room for"):
            client.submit(PRODUCT, NO_ROOM)


def test_refusals(box, client):
    with pytest.raises(TransformationError, match="executor_memory"):
        client.submit(PRODUCT, SPEND.with_resources(executor_memory="4g"))
    with pytest.raises(InvalidInputError, match="UUID"):
        client.get_status("../other")
    assert box.requests() == []
    with pytest.raises(NotFoundError, match="no job yet"):
        client.wait(PRODUCT)
    with pytest.raises(NotFoundError, match="Data object"):
        client.submit(PRODUCT, Transformation.from_data_object(COPY))
    with pytest.raises(BadRequestError, match="does not emulate the write mode overwrite_partitions"):
        client.submit(PRODUCT, SPEND.with_finalisers(write="overwrite_partitions"))
    assert client.get_status(PRODUCT) is None


def test_a_lost_reply_is_not_sent_again_and_the_job_can_be_waited_for(box, client):
    box.faults.lose_reply(on="putBuilder")
    with pytest.raises(AdocError, match="may have started"):
        client.submit(PRODUCT, NO_ROOM)
    box.faults.status(502, on="getCompute", times=1)
    box.faults.status(500, on="getComputeLog")
    with pytest.raises(TransformationFailedError, match=r"(?s)UNSCHEDULED.*The log could not be read"):
        client.wait(PRODUCT)
    assert len(box.requests("putBuilder")) == 1


def test_a_submission_that_never_shows_does_not_block_the_next(box, blocking):
    box.faults.status(500, on="putBuilder", times=1)
    with pytest.raises(AdocError, match="may have started"):
        blocking.submit(PRODUCT, NO_ROOM)
    with pytest.raises(WaitTimeout, match="nothing was submitted"):
        blocking.submit(PRODUCT, NO_ROOM, timeout=0)
    blocking._jobs._expected_by[PRODUCT] -= 60
    assert blocking.submit(PRODUCT, NO_ROOM, wait=False, timeout=0).status == "SCHEDULED"


def test_login_then_refresh_then_login_again(box, make):
    client = make(box.url + "/api", user=box.access_key, password=box.secret_key)
    tokens = box.state.part(data_products.Handlers).tokens
    for expired in ([], [], [tokens.access], [tokens.access, tokens.refresh]):
        for issued in expired:
            issued.clear()
        assert client.get_schema(PRODUCT).fields
    signing_in = [(r.operation, r.status) for r in box.requests() if r.operation != "getProductSchema"]
    assert signing_in == [("logIn", 200), ("refreshTokens", 200), ("refreshTokens", 401), ("logIn", 200)]

    assert make(box.url, token="expired", refresh_token=next(iter(tokens.refresh))).get_schema(PRODUCT).fields
    for settings in ({"token": "expired"}, {"token": "a", "refresh_token": "b"}, {"user": "a", "password": "wrong"}):
        with pytest.raises(AuthenticationError) as caught:
            make(box.url, **settings).get_schema(PRODUCT)
        assert caught.value.code in ("invalid-authorization", "authorization-failed")


def test_secrets_stay_out_of_reprs_pickles_and_errors(make):
    secrets = {"token": "hush-token", "refresh_token": "hush-refresh", "password": "hush-password"}
    with scripted(lambda request: request.reply(401, {"detail": str(secrets), "type": secrets["token"]})) as server:
        client = make(server.url, user="me", **secrets)
        with pytest.raises(AuthenticationError) as caught:
            client.get_schema(PRODUCT)
    with pytest.raises(ConfigError) as malformed:
        make(server.url, token=secrets["token"] + "\nx")
    shown = [client, pickle.dumps(caught.value), *map(traceback.format_exception, (caught.value, malformed.value))]
    assert "hush" not in repr(shown)
    with pytest.raises(TypeError, match="cannot be pickled"):
        pickle.dumps(DataProductClient(server.url, org="sandbox", user="me", **secrets))


def test_missing_settings_are_named(monkeypatch):
    for name in ("URL", "ORG", "TOKEN", "USER", "PASSWORD"):
        monkeypatch.delenv(f"DATA_PRODUCTS_{name}", raising=False)
    with pytest.raises(ConfigError, match="DATA_PRODUCTS_ORG"):
        DataProductClient("http://127.0.0.1", token="t")
    with pytest.raises(ConfigError, match="DATA_PRODUCTS_TOKEN"):
        DataProductClient("http://127.0.0.1", org="o")


def at(status, start=None, **more):
    return {"status": status, "start": start and f"2027-01-01T00:0{start}:00Z", **more}


@pytest.mark.parametrize("link", [{"compute_identifier": COMPUTE}, {"compute": {"identifier": COMPUTE}}])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([at("COMPLETED", 1)], [at("COMPLETED", 1), at("COMPLETED", 2)]),
        ([at("COMPLETED", 1)], [at("COMPLETED", 1, finish="2027-01-01T00:02:00Z"), at("FAILED", 3)]),
        ([at("COMPLETED")], [at("COMPLETED"), at("RUNNING"), at("BRAND_NEW"), at("COMPLETED")]),
        ([at("RUNNING", 1)], [at("COMPLETED", 1), at("UNSCHEDULED")]),
        ([at("RUNNING", 1, attempts=1)], [at("COMPLETED", 2, attempts=2), at("FAILED", 3, attempts=1)]),
        ([at("SCHEDULED"), at("COMPLETED", 1)], [at("COMPLETED", 1), at("FAILED", 2)]),
        ([at("FAILED", 1)], [at("BRAND_NEW", 2, finish="2027-01-01T00:03:00Z")]),
    ],
)
def test_the_verdict_is_the_last_status_of_each_story(link, before, after):
    stories, served = [list(before), list(after)], []

    def script(request):
        route = urlsplit(request.path).path.removeprefix("/api/data/")
        if request.command == "PUT":
            assert stories.pop(0) == []
        if route == "compute":
            served.append(stories[0].pop(0))
            return {"status": served[-1]}
        return link if route == "data_product" else {}

    with scripted(script) as server, DataProductClient(server.url, token="t", org="o") as client:
        job = None
        with suppress(TransformationFailedError):
            job = client.submit(PRODUCT, SPEND, timeout=5)
    assert served == before + after and bool(job) == (after[-1]["status"] == "COMPLETED")


def test_a_schedule_has_a_state_but_no_verdict():
    reply = {"compute_identifier": COMPUTE, "status": {"run_type": "schedule", "schedule_state": "COMPLETED"}}
    with scripted(lambda _: reply) as server, DataProductClient(server.url, token="t", org="o") as client:
        assert not client.get_status(PRODUCT).succeeded
        with pytest.raises(AdocError, match="runs on a schedule"):
            client.wait(PRODUCT)


def result(day, failed):
    counts = {"success_expectations": 4 - failed, "failed_expectations": failed, "success_percent": 100 - 25 * failed}
    return {"success": not failed, "created_at": f"2027-01-0{day}T00:00:00Z", **counts}


@pytest.mark.parametrize(
    ("reply", "passed", "scores"),
    [
        ({"success_percentage": 100, "successful_expectation_count": 4, "failed_expectation_count": 0}, True, [100]),
        ({"success_percentage": 75, "successful_expectation_count": 3, "failed_expectation_count": 1}, False, [75]),
        ({"success_percentage": 0, "successful_expectation_count": 0, "failed_expectation_count": 0}, False, [0]),
        ({"results": [result(1, 0), result(3, 2), result(2, 0)]}, False, [50]),
        ({"results": [result(2, 0), result(1, 1)]}, True, [100]),
        ({"results": []}, False, []),
    ],
)
def test_both_forms_of_validations(reply, passed, scores):
    with scripted(lambda _: reply) as server, DataProductClient(server.url, token="t", org="o") as client:
        report = client.get_validations(PRODUCT)
    assert (report.passed, [check.score for check in report.checks]) == (passed, scores)


def test_a_join_from_the_guide_is_sent_with_its_renames(box, blocking):
    wire = NO_ROOM.join(NO_ROOM, "customer_id").to_dict()
    del wire["transformations"][-1]["rename_columns"]
    blocking.submit(PRODUCT, Transformation.from_dict(wire), wait=False)
    assert box.requests("putBuilder")[0].body["transformations"][-1]["rename_columns"] == {}


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ({"product": {}}, "data_products: .*'product'"),
        ({"objects": {"orders": "lake.sales.orders"}}, "'orders' is not a UUID"),
        ({"objects": {COPY: "lake.sales.order"}}, f"objects.{COPY}: .*lake.sales.order"),
        ({"products": {COPY: {"schema": {"id": "MONEY"}}}}, "schema: .*unknown type MONEY"),
    ],
)
def test_a_bad_config_is_refused_at_the_start(section, cause):
    with pytest.raises(ValueError, match=cause):
        Sandbox({"shop": True, "data_products": section}).start()
