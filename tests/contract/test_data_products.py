"""schemathesis against the sandbox's data product routes."""

import pytest

from adoc_highlevel import DataProductClient, Transformation
from adoc_sandbox import Sandbox, data_products
from tests.support.contract import bundled_spec, fuzz, operations_of

OPERATIONS = set(operations_of(bundled_spec("data_products")))


@pytest.fixture
def run(adoc_sandbox):
    headers = {"Authorization": f"Bearer {adoc_sandbox.secret_key}", "x-org": "sandbox"}
    return lambda **options: fuzz(adoc_sandbox, "data_products", headers=headers, **options)


def test_every_operation_has_a_handler():
    assert set(Sandbox.operations("data_products")) == OPERATIONS


def test_valid_and_invalid_requests(run):
    found = run(examples=3)
    found.assert_none()
    assert found.answered("negative", [422]) == found.answered("positive", [401, 404]) == OPERATIONS


def test_every_successful_reply_fits_the_spec(adoc_sandbox, run):
    box, product = adoc_sandbox, data_products.CUSTOMER_SPEND
    ids = Transformation.from_data_object(data_products.ORDERS).select_columns("order_id")
    with DataProductClient(box.url, org="sandbox", user=box.access_key, password=box.secret_key) as client:
        client.set_schema(product, {"order_id": "BIGINT"})
        job = client.submit(product, ids)

    # Narrow the spec, so that every request names things that exist.
    document = bundled_spec("data_products")
    for name, operation in operations_of(document).items():
        known = job.compute_id if "Compute" in name else data_products.ORDERS if "Object" in name else product
        if operation.get("parameters"):
            operation["parameters"] = [
                {"name": "identifier", "in": "query", "required": True, "schema": {"const": known}}
            ]
    schemas = document["components"]["schemas"]
    schemas["Login"] = {"const": {"user": box.access_key, "password": box.secret_key}}
    schemas["Refresh"] = {"const": {"refresh_token": next(iter(box.state.part(data_products.Handlers).tokens.refresh))}}
    schemas["Builder"]["properties"]["inputs"] = {"const": ids.to_dict()["inputs"]}
    del schemas["Step"]["discriminator"]  # schemathesis would refuse the tags that only `OtherStep` admits.
    schemas["WriteMode"] = {"const": "overwrite"}

    found = run(document=document, phases=("fuzzing",), examples=3, generation={"mode": "positive"})
    found.assert_none()
    assert found.answered("positive", [200]) == OPERATIONS
    assert not [request for request in box.invalid_requests() if request.operation]
