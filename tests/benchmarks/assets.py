"""Listing many assets or policies, and tagging many assets, with the server 20 ms away."""

import asyncio
import time

from adoc_api import catalog
from adoc_highlevel import AdocClient, AsyncAdocClient
from tests.benchmarks import payloads
from tests.benchmarks.replay import delay_replies
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import race, show, show_limit
from tests.support.catalog import add_tables

ROUND_TRIP = 0.02
LISTED, TAGGED = 10_000, 2_000
#: The loop takes a round trip for each asset, so it is timed on this many and scaled up.
LOOPED = 100
LOOP = f"a loop of single calls (timed on {LOOPED})"


def prepare(replay):
    add_tables(replay.box, LISTED)
    replay.box.faults.delay(ROUND_TRIP)


def facts(asset):
    return asset.id, asset.uid, asset.asset_type.name, asset.assembly.name


def listing(adoc, awaited, runner):
    async def with_asyncio():
        return [facts(asset) async for asset in awaited.find_assets("lake.bulk.*")]

    def blocking():
        rows = [facts(asset) for asset in adoc.find_assets("lake.bulk.*")]
        assert len(rows) == LISTED
        return rows

    for name, seconds in race({"sync": blocking, "asyncio": with_asyncio}, rounds=5, runner=runner).items():
        show_limit(f"Listing {LISTED:,} assets, {name}", seconds / ROUND_TRIP, 15, "trips")


def listing_policies(server, runner):
    server.run(payloads.record_some_work)
    server.run(payloads.lengthen, payloads.RULES, "rules", LISTED, "?withLatestExecution=true")
    server.run(delay_replies, ROUND_TRIP)
    adoc, awaited = AdocClient(server.url, *KEYS), AsyncAdocClient(server.url, *KEYS)

    async def with_asyncio():
        return [policy.id async for policy in awaited.list_all_policies()]

    contenders = {"sync": lambda: [policy.id for policy in adoc.list_all_policies()], "asyncio": with_asyncio}
    for name, seconds in race(contenders, rounds=5, runner=runner).items():
        show_limit(f"Listing {LISTED:,} policies, {name}", seconds / ROUND_TRIP, 15, "trips")


def tagging(adoc, awaited, runner):
    assets = adoc.find_assets("lake.bulk.*").to_list()[:TAGGED]

    def loop():
        value_id = int(adoc.create_tag("loop", ["sales"]).values[0].key_value_id)
        started = time.perf_counter()
        for asset in assets[:LOOPED]:
            body = catalog.models.AssociateTagsRequest(asset.id, catalog.models.TagEntityType.ASSET, [value_id])
            assert catalog.associate_tags.sync(client=adoc.api, body=body).created
        return (time.perf_counter() - started) * TAGGED / LOOPED

    def timed(tag):
        started = time.perf_counter()
        assert len(tag().changed) == TAGGED
        return time.perf_counter() - started

    times = {
        "sync": timed(lambda: adoc.tag_assets(assets, {"blocking": "sales"})),
        "asyncio": timed(lambda: runner.run(awaited.tag_assets(assets, {"asyncio": "sales"}))),
        LOOP: loop(),
    }
    assert len(adoc.get_tags_for_entity(assets[-1])) == 2
    show(f"Tagging {TAGGED:,} assets", times, {LOOP: 10})


def run(folder):
    with serving(folder) as server, asyncio.Runner() as runner:
        listing_policies(server, runner)
        server.run(prepare)
        adoc, awaited = AdocClient(server.sandbox_url, *KEYS), AsyncAdocClient(server.sandbox_url, *KEYS)
        listing(adoc, awaited, runner)
        tagging(adoc, awaited, runner)
        runner.run(awaited.aclose())
