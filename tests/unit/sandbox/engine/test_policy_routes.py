"""The policy operations over HTTP, as wire JSON."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from adoc_sandbox import Sandbox

ORDERS = "lake.sales.orders"


class Api:
    def __init__(self, box):
        self.box = box
        keys = {"accessKey": box.access_key, "secretKey": box.secret_key}
        self.http = httpx.Client(base_url=f"{box.url}/catalog-server/api", headers=keys, trust_env=False)

    def get(self, path, **query):
        return self.http.get(f"/rules{path}", params=query).raise_for_status().json()

    def post(self, policy=1, kind="data-quality", how="FULL", **body):
        return self.http.post(f"/rules/{kind}/{policy}/executions", json={"executionType": how, **body})

    def start(self, *args, **body):
        return self.post(*args, **body).raise_for_status().json()["execution"]["id"]

    def wait(self, execution, kind="data-quality"):
        while not (result := self.get(f"/{kind}/executions/{execution}/result"))["execution"]["finishedAt"]:
            time.sleep(0.005)
        return result

    def run(self, policy=1, kind="data-quality", **body):
        return self.wait(self.start(policy, kind, **body), kind)["result"]

    def cancel(self, execution):
        return self.http.put(f"/rules/execution/{execution}/cancel", json={}).json()["result"]["message"]

    def marker(self, policy=1, side=0, **marker):
        asset = self.get(f"/{policy}")["backingAssets"][side]["tableAssetId"]
        return {"how": "SELECTIVE", "markerConfigs": [{"assetId": asset, "markerConfig": marker}]}

    def day(self, number, **where):
        bounds = {"fromDate": f"2027-01-0{number} 00:00:00.000", "toDate": f"2027-01-0{number + 1} 00:00:00.000"}
        column = {"dateColumnName": "ordered_on", "format": "yyyy-MM-dd", "timeZoneId": "UTC"}
        return self.marker(type="boundDateTime", **column, **bounds, **where)


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(config=None):
            api = Api(stack.enter_context(Sandbox(config)))
            stack.callback(api.http.close)
            return api

        yield start


@pytest.fixture
def own(serve, tmp_path):
    """A sandbox with one policy on one file, and a way to add rows to it."""

    def append(text):
        with (tmp_path / "t.csv").open("a") as file:
            file.write(text)

    def start(**policy):
        append("id,country,amount\n1,DE,5\n2,US,7\n")
        policies = {"p": {"asset": "d.t", "incremental": "id", **policy}}
        return serve({"datasources": {"d": tmp_path}, "policies": policies}), append

    return start


def brief(result):
    return result["status"], result["rows"], result["failedRows"]


def refusal(response):
    return response.status_code, response.json()["errors"][0]["message"]


def test_the_shop_has_a_good_day_and_a_bad_one(serve):
    api = serve()
    assert brief(api.run(**api.day(1))) == ("SUCCESSFUL", 120, 0)
    assert brief(api.run(**api.day(2))) == ("ERRORED", 80, 18)
    execution = api.start()
    assert brief(api.wait(execution)["result"]) == ("ERRORED", 200, 18)
    items = api.get(f"/data-quality/executions/{execution}")["items"]
    assert [(item["item"]["name"], item["rowsFailed"]) for item in items] == [
        ("not_null(customer_id)", 6),
        ("unique(order_id)", 4),
        ("range(amount)", 3),
        ("allowed_values(status)", 5),
        ("pattern(coupon)", 0),
    ]
    assert brief(api.run(ruleItemSelections=[items[4]["ruleItemId"]])) == ("SUCCESSFUL", 200, 0)
    assert api.run(3, "data-cadence")["status"] == "SUCCESSFUL"
    result = api.run(2, "reconciliation", **api.day(2, policy=2, side=1))
    assert (result["status"], result["leftRows"], result["rightRows"]) == ("SUCCESSFUL", 80, 80)


def test_lists_are_filtered_sorted_and_paged(serve):
    api = serve()
    for day in (1, 2, 2):
        api.run(**api.day(day))

    def ids(**query):
        return [row["rule"]["id"] for row in api.get("", **query)["rules"]]

    api.http.put("/rules/2/enable", json={"enable": False})
    warehouse = api.get("/2")["backingAssets"][1]["tableAssetId"]
    assert ids(sortBy="name:ASC", size=2) + ids(sortBy="name:ASC", size=2, page=1) == [3, 1, 2]
    assert ids(ruleType="RECONCILIATION,EQUALITY") == ids(enabled=False) == ids(assetIds=warehouse) == [2]
    assert ids(resultStatus="ERRORED") == ids(startedAfter=0) == ids(finishedBefore=2**50) == [1]
    assert ids(startedAfter=2**50) == ids(assemblyIds=999) == []
    assert api.get("", withLatestExecution=True)["rules"][0]["execution"]["resultStatus"] == "ERRORED"
    history = api.get("/data-quality/1/executions", sortBy="finishedAt:DESC", size=2, page=1)
    assert ([row["result"]["status"] for row in history["executions"]], history["meta"]["count"]) == (["SUCCESSFUL"], 3)
    assert api.get("/executions", ruleId=3)["executions"] == []
    assert refusal(api.post(2, "reconciliation")) == (422, "Policy 'orders-reconciliation' is disabled")


def test_requests_that_are_refused_start_nothing(serve):
    api = serve()
    elsewhere = api.day(1, policy=2, side=1)
    for response, status, cause in [
        (api.post(9), 404, "Policy 9 was not found"),
        (api.post(2), 404, "of the type RECONCILIATION"),
        (api.post(pipelineRunId=99), 404, "Pipeline run 99"),
        (api.post(how="SELECTIVE"), 422, "needs markerConfigs"),
        (api.post(ruleItemSelections=[108]), 422, "no rule with the id 108"),
        (api.post(**elsewhere), 422, "the marker is for the asset"),
        (api.post(**api.day(1) | {"how": "FULL"}), 422, "cannot emulate FULL executions"),
        (api.post(**api.marker(type="offset")), 422, "cannot emulate the marker type 'offset'"),
    ]:
        assert refusal(response)[0] == status
        assert cause in refusal(response)[1]
    assert api.get("/executions", ruleId=1)["executions"] == []


def test_an_execution_is_linked_to_its_pipeline_run(serve):
    api = serve()
    pipelines = f"{api.box.url}/torch-pipeline/api/pipelines"
    pipeline = api.http.put(pipelines, json={"pipeline": {"uid": "a", "name": "a"}}).json()["pipeline"]["id"]
    body = {"run": {"pipelineId": pipeline, "status": "STARTED"}}
    run = api.http.post(f"{pipelines}/{pipeline}/runs", json=body).json()["run"]["id"]
    assert api.wait(api.start(pipelineRunId=run))["execution"]["pipelineRunId"] == run


@pytest.mark.parametrize(("thresholds", "verdict"), [({}, "ERRORED"), ({"warning": 50}, "WARNING")])
def test_only_a_clean_pass_of_every_rule_moves_the_marker(own, thresholds, verdict):
    api, append = own(rules=[{"not_null": "id"}, {"range": {"column": "amount", "min": 0}}], **thresholds)
    assert brief(api.run(how="INCREMENTAL")) == ("SUCCESSFUL", 2, 0)
    assert brief(api.run(how="INCREMENTAL")) == ("SUCCESSFUL", 0, 0)
    append("3,DE,-1\n4,DE,1\n")
    assert brief(api.run(how="INCREMENTAL", ruleItemSelections=[101])) == ("SUCCESSFUL", 2, 0)
    assert brief(api.run(how="INCREMENTAL")) == brief(api.run(how="INCREMENTAL")) == (verdict, 2, 1)


def test_filter_variables(own):
    api, _ = own(filter="country = $country", rules=[{"sql": "$column > 6"}], variables={"country": "US"})

    def given(column="amount", **values):
        mapping = [{"key": key, "value": value} for key, value in values.items()]
        mapping.append({"key": "column", "value": column, "isColumnVariable": True})
        return {"sparkSQLDynamicFilterVariableMapping": [{"ruleName": "p", "mapping": mapping}]}

    assert brief(api.run(how="INCREMENTAL", **given())) == ("SUCCESSFUL", 1, 0)
    assert brief(api.run(how="INCREMENTAL", **given(country="DE"))) == ("ERRORED", 1, 1)
    assert api.run(**given(country="x' OR '1'='1"))["rows"] == 0
    assert "'column' needs a value" in refusal(api.post())[1]
    assert "did you mean 'country'" in refusal(api.post(**given(contry="DE")))[1]
    broken = api.wait(api.start(**given(column="7 > 6 OR amount")))["execution"]
    assert (broken["resultStatus"], "unknown column" in broken["executionError"]) == ("ERRORED", True)


def test_only_a_breach_has_breach_details(own):
    api, _ = own(rules=[{"freshness": {"within": "25h"}}, {"row_count": {"min": 3}}])
    fresh, short = api.wait(api.start(kind="data-cadence"), "data-cadence")["items"]
    assert "thresholdBreachDetails" not in fresh
    assert short["thresholdBreachDetails"] == {"expected": "at least 3", "actual": "2 rows"}


def test_a_file_that_has_gone_bad_never_passes(own):
    api, append = own(rules=[{"not_null": "id"}])
    append("3,DE\n")
    assert "t.csv, line 4: 2 fields" in refusal(api.post())[1]


def test_one_execution_at_a_time_and_cancelling(own):
    api, _ = own(rules=[{"not_null": "id"}], min_duration=60)
    with ThreadPoolExecutor(4) as pool:
        started, *refused = sorted(pool.map(lambda _: api.post(), range(4)), key=lambda reply: reply.status_code)
    assert set(map(refusal, refused)) == {(422, "Previous execution of rule p has not completed")}
    execution = started.json()["execution"]["id"]
    assert api.get(f"/data-quality/executions/{execution}/result")["result"]["status"] == "RUNNING"
    assert (api.cancel(execution), api.cancel(execution)) == (
        "The execution was cancelled",
        "The execution had already finished",
    )
    assert api.wait(execution)["result"]["status"] == "ABORTED"
    assert api.post().status_code == 200


def test_cancelling_stops_the_query(own):
    api, _ = own(rules=[{"sql": "(SELECT max(hash(range)) FROM range($n::BIGINT)) > 0"}])

    def rows(count):
        return {"columnVariables": [{"name": "n", "value": str(count)}]}

    for _ in range(5):  # more than there are workers
        api.cancel(api.start(**rows(10**12)))
    assert api.run(**rows(5))["status"] == "SUCCESSFUL"


def test_a_hundred_policies_run_side_by_side(serve):
    policy = {"asset": ORDERS, "min_duration": 1, "rules": [{"not_null": "order_id"}]}
    api = serve({"shop": True, "policies": {f"p{n}": policy for n in range(100)}})
    with ThreadPoolExecutor(20) as pool:
        executions = list(pool.map(api.start, range(4, 104)))
    results = [api.wait(execution) for execution in executions]
    assert {brief(result["result"]) for result in results} == {("SUCCESSFUL", 200, 0)}
    first_end = min(result["execution"]["finishedAt"] for result in results)
    assert sum(result["execution"]["startedAt"] < first_end for result in results) > 10
