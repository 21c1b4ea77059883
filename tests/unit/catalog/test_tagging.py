"""Tagging many assets: safe to repeat, and each failure is reported."""

import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from adoc_highlevel import (
    AsyncAdocClient,
    AuthenticationError,
    InvalidInputError,
    NotFoundError,
    RetryConfig,
    TaggingError,
)
from tests.support.catalog import add_tables

SALES = ["lake.sales.customers", "lake.sales.orders"]
WRITES = ["createTag", "addTagValues", "associateTags", "addAssetTag", "removeAssetTag"]


def tags_of(adoc, asset):
    values = [f"{one.key_name}={one.value_name}" for one in adoc.get_tags_for_entity(asset)]
    return sorted(values + [tag.name for tag in adoc.get_asset(asset).get_tags()])


def writes(box):
    return sum(len(box.requests(name)) for name in WRITES)


def test_what_is_missing_is_created_and_a_repeat_writes_nothing(box, adoc):
    adoc.create_tag("subdomain", ["sales"])
    adoc.create_tag("tier", ["golden"])
    tags = {"domain": "sales", "tier": ["gold", "eu"]}
    assert adoc.tag_assets(SALES, tags).changed == SALES
    assert [tags_of(adoc, uid) for uid in SALES] == [["domain=sales", "tier=eu", "tier=gold"]] * 2

    before = writes(box)
    result = adoc.tag_assets([*SALES, *SALES], tags)
    assert (result.changed, result.unchanged, writes(box)) == ([], SALES, before)
    assert str(result) == "0 changed, 2 unchanged, 0 failed"


def test_an_asset_that_is_named_in_several_ways_is_tagged_once(box, adoc, orders):
    [found] = box.client().find_assets(orders.uid)
    result = adoc.tag_assets([orders.uid, found, orders.id], "pii")
    assert (result.changed, result.unchanged, writes(box)) == ([orders.uid], [], 1)


def test_a_lazy_list_can_be_passed_straight_on(box):
    async def with_asyncio():
        async with AsyncAdocClient() as adoc:
            return await adoc.tag_assets(adoc.find_assets("lake.sales.*"), "pii")

    assert asyncio.run(with_asyncio()).changed == SALES
    adoc = box.client()
    assert adoc.untag_assets(adoc.find_assets("lake.sales.*"), "pii").changed == SALES


def test_tags_and_assets_can_be_what_other_verbs_returned(adoc, orders):
    adoc.tag_assets(orders, ["pii", "formula=a=b"])
    column = orders.get_columns()[0]
    assert adoc.tag_assets(column, [*orders.get_tags(), *adoc.get_tags_for_entity(orders)]).changed == [column.uid]
    assert tags_of(adoc, column) == ["formula=a=b", "pii"]

    [value] = adoc.add_values_to_tag_key(adoc.create_tag("tier"), ["gold"])
    adoc.associate_tags(column, [value])
    adoc.tag_assets(orders, list(adoc.search_tag_key_values(key_name="tier")))
    assert "tier=gold" in set(tags_of(adoc, column)) & set(tags_of(adoc, orders))


def test_each_failure_is_reported_and_the_rest_are_tagged(adoc):
    with pytest.raises(TaggingError, match=r"2 changed, 0 unchanged, 2 failed\. lake\.nothing: There is no") as caught:
        adoc.tag_assets(["lake.nothing", SALES[0], 999_999, SALES[1]], {"domain": "sales"})
    result = pickle.loads(pickle.dumps(caught.value)).result
    assert [(one.asset, type(one.error)) for one in result.failures] == [
        ("lake.nothing", NotFoundError),
        (999_999, NotFoundError),
    ]
    assert result.changed == SALES
    assert [tags_of(adoc, uid) for uid in SALES] == [["domain=sales"]] * 2


@pytest.mark.parametrize("operation", WRITES[:4])
def test_a_lost_reply_is_no_failure_and_nothing_is_sent_twice(box, adoc, orders, operation):
    adoc.create_tag("tier", ["silver"])
    before = len(box.requests(operation))
    box.faults.lose_reply(on=operation, times=1)
    assert adoc.tag_assets(orders, ["domain=sales", "tier=gold", "pii"]).changed == [orders.uid]
    assert tags_of(adoc, orders) == ["domain=sales", "pii", "tier=gold"]
    assert len(box.requests(operation)) == before + 1


def test_a_value_refused_inside_a_200_is_a_failure_that_a_repeat_mends(box, adoc, orders):
    refusal = {"created": [], "errors": [{"keyValueId": 1, "code": "RETIRED", "message": "It is retired"}]}
    box.faults.status(200, on="associateTags", body=refusal, times=1)
    with pytest.raises(TaggingError, match="It is retired"):
        adoc.tag_assets(orders, {"domain": "sales"})
    assert adoc.tag_assets(orders, {"domain": "sales"}).changed == [orders.uid]


def test_a_key_that_may_not_be_created_changes_no_asset(box, adoc, orders):
    box.faults.status(403, on="createTag")
    with pytest.raises(AuthenticationError):
        adoc.tag_assets(orders, ["pii", "domain=sales"])
    assert (tags_of(adoc, orders), writes(box)) == ([], 1)


def test_two_callers_can_create_one_key_at_once(box):
    adoc = box.client()
    box.faults.delay(0.05, on="createTag")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda value: adoc.tag_assets(SALES[0], {"domain": value}), ["a", "b"]))
    assert tags_of(adoc, SALES[0]) == ["domain=a", "domain=b"]


def test_an_outage_does_not_cost_a_failed_request_for_every_asset(box, connect):
    adoc = connect(retry=RetryConfig(max_attempts=1))
    add_tables(box, 500)
    ids = [asset.id for asset in adoc.find_assets("lake.bulk.*")]
    box.faults.status(503, on="listAssetTags")
    with pytest.raises(TaggingError, match="and 497 more") as caught:
        adoc.tag_assets(ids, "pii")
    assert [failure.asset for failure in caught.value.result.failures] == ids
    assert "Not tried" in str(caught.value.result.failures[-1].error)
    assert len(box.requests("listAssetTags")) <= 64


@pytest.mark.parametrize("tags", [{}, [], "", "domain=", "=x", {"tier": 1}, {"tier": []}, {"tier": None}, [None]])
def test_bad_tags_are_refused_before_any_request(box, adoc, tags):
    with pytest.raises(InvalidInputError):
        adoc.tag_assets(SALES, tags)
    assert box.requests() == []


def test_nothing_is_created_for_no_assets_or_for_things_that_are_not_assets(box, adoc):
    assert str(adoc.tag_assets([], {"domain": "sales"})) == "0 changed, 0 unchanged, 0 failed"
    with pytest.raises(InvalidInputError, match="Datasource"):
        adoc.tag_assets(adoc.get_datasource("lake"), {"domain": "sales"})
    assert writes(box) == 0


def test_a_plain_tag_is_removed_and_can_be_put_back(box, adoc, orders):
    adoc.tag_assets(orders, ["pii", "draft"])
    box.faults.lose_reply(on="removeAssetTag", times=1)
    result = adoc.untag_assets(SALES, "draft")
    assert (result.changed, result.unchanged, tags_of(adoc, orders)) == ([SALES[1]], [SALES[0]], ["pii"])
    assert (orders.remove_tag(orders.get_tags()[0]), orders.remove_tag("pii"), orders.get_tags()) == (True, False, [])
    assert adoc.tag_assets(orders, "draft").changed == [orders.uid]
    assert tags_of(adoc, orders) == ["draft"]


def test_a_removal_that_does_not_happen_is_an_error(box, adoc, orders):
    adoc.tag_assets(orders, ["pii", "domain=sales"])
    with pytest.raises(InvalidInputError, match="domain=sales cannot be removed"):
        adoc.untag_assets(orders, ["pii", "domain=sales"])
    box.faults.status(200, on="removeAssetTag", body=False)
    with pytest.raises(TaggingError, match="did not remove 'pii'"):
        adoc.untag_assets(orders, "pii")


def test_every_plain_tag_is_listed_though_the_server_pages_them(box):
    adoc, names = box.client(), [f"tag {number}" for number in range(260)]
    adoc.tag_assets(SALES[0], names)
    assert [tag.name for tag in adoc.get_tags()] == names
