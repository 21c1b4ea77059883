"""schemathesis against the sandbox's Glue, with each request signed."""

import botocore.auth
import pytest
import schemathesis
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from requests.auth import AuthBase
from schemathesis.auths import GLOBAL_AUTH_STORAGE

from adoc_highlevel import GlueDataQuality
from adoc_sandbox.glue import Handlers
from tests.support.contract import bundled_spec, fuzz, operations_of
from tests.support.glue import FULL, ORDERS, START, point_at, warm_session

MEDIA_TYPE = "application/x-amz-json-1.1"
OPERATIONS = set(operations_of(bundled_spec("glue")))

schemathesis.serializer.alias(MEDIA_TYPE, "application/json")


@schemathesis.deserializer(MEDIA_TYPE)
def _read(_, response):
    return response.json()


class Signed(AuthBase):
    def __init__(self, box):
        self._auth = botocore.auth.SigV4Auth(Credentials(box.access_key, box.secret_key), "glue", "us-east-1")

    def __call__(self, request):
        signed = AWSRequest("POST", request.url.partition("#")[0], data=request.body)
        self._auth.add_auth(signed)
        request.headers.update(signed.headers.items())
        return request


@pytest.fixture
def adoc_sandbox_config():
    return {"shop": True, "glue": {"results": [FULL]}}


@pytest.fixture
def document():
    """The spec without its security scheme: the requests are signed here, and the unit tests send wrong keys."""
    return bundled_spec("glue") | {"security": []}


@pytest.fixture
def run(adoc_sandbox, document):
    """Glue answers 400 to a valid request for something that does not exist."""
    GLOBAL_AUTH_STORAGE.set_from_requests(Signed(adoc_sandbox))
    checks = {"positive_data_acceptance": {"expected-statuses": ["200", "400"]}}
    yield lambda **options: fuzz(adoc_sandbox, "glue", headers={}, document=document, checks=checks, **options)
    GLOBAL_AUTH_STORAGE.unregister()


def test_valid_and_invalid_requests(adoc_sandbox, run):
    found = run(examples=3)
    found.assert_none()
    assert found.answered("negative", [400]) == found.answered("positive", [200, 400]) == OPERATIONS
    # Only a request with a good signature gets as far as being found invalid.
    assert {request.operation for request in adoc_sandbox.requests() if request.invalid} >= OPERATIONS


def use_real_ids(box, document, monkeypatch):
    """Narrow the spec, so that every request names things that exist."""
    point_at(box, monkeypatch)
    with GlueDataQuality(session=warm_session()) as glue:
        glue.gate(**ORDERS | {"rulesets": "orders-freshness"})
        box.faults.hold(on=START)
        glue.start_run(**ORDERS)
    served = box.state.part(Handlers)
    schemas = document["components"]["schemas"]
    schemas["GetResultRequest"]["properties"]["ResultId"] = {"enum": list(served.results)}
    schemas["BatchGetResultsRequest"]["properties"]["ResultIds"] = {"const": [*served.results, "absent"]}
    schemas["RunRequest"]["properties"]["RunId"] = {"enum": list(served.runs)}
    schemas["BatchGetRunsRequest"]["properties"]["RunIds"] = {"const": [*served.runs, "absent"]}
    spare = {f"spare-{number}": {"Name": f"spare-{number}", "Ruleset": "Rules = []"} for number in range(20)}
    served.rulesets.update(spare)
    schemas["RulesetRequest"]["properties"]["Name"] = {"enum": list(spare)}
    schemas["UpdateRulesetRequest"]["allOf"][1]["properties"] = {"Name": {"const": "orders-freshness"}}
    schemas["StartRunRequest"]["allOf"][1]["properties"] |= {
        "DataSource": {"const": {"GlueTable": {"DatabaseName": "lake", "TableName": "sales.orders"}}},
        "RulesetNames": {"const": ORDERS["rulesets"]},
    }


def test_every_successful_reply_fits_the_spec(adoc_sandbox, document, monkeypatch, run):
    use_real_ids(adoc_sandbox, document, monkeypatch)
    found = run(phases=("fuzzing",), examples=5, generation={"mode": "positive"})
    found.assert_none()
    assert found.answered("positive", [200]) == OPERATIONS
    assert not [request for request in adoc_sandbox.invalid_requests() if request.operation]

    document["components"]["schemas"]["MetricValues"]["properties"]["ActualValue"] = {"type": "boolean"}
    planted = run(phases=("fuzzing",), only=["getGlueDataQualityResult"], generation={"mode": "positive"})
    assert "boolean" in planted.failures[0]
