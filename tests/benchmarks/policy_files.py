"""`plan` on a file of 1,000 policies, beside a loop that fetches each policy, table and list of columns in turn."""

import time

from adoc_api import catalog
from adoc_highlevel import AdocClient, AsyncAdocClient
from adoc_highlevel.policies.files.yaml_editing import edited
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import race, show

POLICIES, TABLES, LATENCY = 1000, 100, 0.02
LOOP = "a loop of single calls"


def write_file(folder):
    (folder / "planned").mkdir()
    for number in range(TABLES):
        (folder / f"planned/t{number}.csv").write_text("id,amount,status\n1,19.90,paid\n")
    policies = {
        f"policy-{number}": {
            "asset": f"lake.t{number % TABLES}",
            "rules": [
                {"not_null": "id"},
                {"unique": "id"},
                {"range": {"column": "amount", "min": 0, "max": 100 + number}},
                {"allowed_values": {"column": "status", "values": ["paid", "sent"]}},
                {"sql": f"amount < {number} OR status = 'paid'"},
            ],
        }
        for number in range(POLICIES)
    }
    (folder / "planned.yaml").write_text(edited("", {"datasources": {"lake": "planned"}, "policies": policies}))
    return folder / "planned.yaml", policies


def slow_down(replay):
    replay.box.faults.delay(LATENCY)


def one_at_a_time(api, policies):
    """It only fetches, and it asks for each table once. `plan` also reads the file, translates and compares."""
    started = time.perf_counter()
    for name in policies:
        catalog.get_data_quality_policy_by_name.sync(name, client=api)
    for uid in {policy["asset"] for policy in policies.values()}:
        catalog.list_child_assets.sync(catalog.find_assets.sync(client=api, uid=uid).data[0].id, client=api)
    return time.perf_counter() - started


def run(folder):
    file, policies = write_file(folder)
    with serving(folder, file) as server, AdocClient(server.sandbox_url, *KEYS, timeout=300) as adoc:
        assert adoc.plan_policies(file).changes == []
        server.run(slow_down)

        async def with_asyncio():
            async with AsyncAdocClient(server.sandbox_url, *KEYS) as awaited:
                return len((await awaited.plan_policies(file)).policies)

        times = race({"sync": lambda: len(adoc.plan_policies(file).policies), "asyncio": with_asyncio}, rounds=1)
        show(
            f"plan on {POLICIES:,} policies of five rules on {TABLES} tables, {LATENCY * 1000:.0f} ms away",
            times | {LOOP: one_at_a_time(adoc.api, policies)},
            {LOOP: 10},
        )
