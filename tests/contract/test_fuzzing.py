"""schemathesis against the sandbox: each simulated operation with valid and invalid data, then linked sequences."""

import pytest

from adoc_sandbox import Sandbox
from tests.contract.real_ids import RealIds
from tests.support.contract import ADOC_SERVICES, SEED, bundled_spec, fuzz, operations_of
from tests.support.samples import required_only

SHOP = {"shop": True, "policies": {"spare": {"asset": "lake.sales.orders", "rules": [{"not_null": "order_id"}]}}}
VALID = {"mode": "positive", "with-security-parameters": False}

# Steps that must succeed one after the other, through the spec's links. The first one named starts each sequence.
SEQUENCES = {
    "pipeline": ("pipeline", "upsertPipeline>getPipeline upsertPipeline>deletePipeline"),
    "run": ("pipeline", "createRun>getRun createRun>updateRun updateRun>getRun"),
    "span": ("pipeline", "createSpan>getSpan createSpan>createSpanEvent createSpan>listChildSpans"),
    "datasource": (
        "catalog",
        "createDatasource>getDatasource createDatasource>updateDatasource createDatasource>deleteDatasource",
    ),
    "asset": ("catalog", "upsertAsset>findAssets upsertAsset>putAssetLabels putAssetLabels>listAssetLabels"),
    "profile": ("catalog", "startProfile>getProfile startProfile>getLatestProfile"),
    "execution": (
        "catalog",
        "startDataQualityExecution>getDataQualityResult startDataQualityExecution>cancelExecution",
    ),
    "tag": ("tags", "createTag>addTagValues createTag>searchTags"),
}


def simulated(service):
    """The operations that have a handler, by id. test_schemas.py covers the others."""
    operations = operations_of(bundled_spec(service))
    return {name: operations[name] for name in Sandbox.operations(service)}


def with_each_body_in_full_once(document):
    """Boundary values for a large body take seconds, so an operation that repeats one gets only its required parts."""
    seen = set()
    for operation in operations_of(document).values():
        for media in operation.get("requestBody", {}).get("content", {}).values():
            if (name := media["schema"].get("$ref")) and name in seen:
                media["schema"] = required_only(document, media["schema"])
            seen.add(name)
    return document


@pytest.fixture
def box():
    """A sandbox of its own, since these tests break the spec on purpose."""
    with Sandbox(SHOP) as box:
        yield box


@pytest.mark.parametrize("service", ADOC_SERVICES)
def test_invalid_requests_are_refused(box, service):
    operations = simulated(service)
    document = with_each_body_in_full_once(bundled_spec(service))
    found = fuzz(box, service, phases=["coverage"], only=operations, document=document, generation={"mode": "negative"})

    found.assert_none()
    assert found.answered("negative", [401]) == set(operations)
    assert found.answered("negative", [400]) >= {name for name, each in operations.items() if "requestBody" in each}


@pytest.mark.parametrize("service", ADOC_SERVICES)
def test_valid_requests_get_replies_that_fit_the_spec(box, service):
    operations = set(simulated(service))
    real_ids = RealIds(box).settings(service, operations)
    real_ids["document"] = with_each_body_in_full_once(real_ids["document"])
    found = fuzz(box, service, phases=["coverage", "fuzzing"], only=operations, generation=VALID, **real_ids)

    found.assert_none()
    assert found.answered("positive", [200, 204]) == operations


@pytest.mark.parametrize("service", ADOC_SERVICES)
def test_random_requests_of_both_kinds(box, service):
    found = fuzz(box, service, phases=["fuzzing"], only=simulated(service))

    found.assert_none()
    assert set(found.replies) == set(simulated(service))


@pytest.mark.parametrize("name", SEQUENCES)
def test_sequences_through_links(box, name):
    service, steps = SEQUENCES[name]
    missing = {(*step.split(">"), 200) for step in steps.split()}
    only = {operation for link in missing for operation in link[:2]}
    start = RealIds(box).settings(service, [steps.partition(">")[0]])

    for seed in range(SEED, SEED + 10):
        found = fuzz(box, service, phases=["stateful"], only=only, seed=seed, generation=VALID, **start)
        found.assert_none()
        missing -= found.links
        if not missing:
            break
    assert missing == set()


def test_a_server_that_strays_from_the_spec_is_caught(box):
    document = bundled_spec("tags")
    document["components"]["schemas"]["CreateTagRequest"]["required"].append("type")
    document["components"]["schemas"]["TagPage"]["properties"]["total"]["type"] = "string"

    failures = fuzz(box, "tags", document=document, phases=["coverage"]).failures

    assert {failure.partition(":")[0] for failure in failures} == {"createTag", "searchTags"}
