"""`plan`, `pull` and `apply` on 1,000 policies, beside a loop of single calls, and on a tenth of them."""

import asyncio
import time

from adoc_api import catalog
from adoc_api.catalog import models
from adoc_highlevel import AdocClient, AsyncAdocClient
from adoc_highlevel.policies.files.body import Body
from adoc_highlevel.policies.files.yaml_editing import edited
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import duration, race, show, show_limit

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


def time_pull(adoc, folder):
    started = time.perf_counter()
    assert len(adoc.pull_policies(to=folder / "pulled.yaml").added) == POLICIES
    print(f"\npull of {POLICIES:,} policies\n    {duration(time.perf_counter() - started)}")


def time_apply(server, adoc, file, policies):
    """The loop is timed on 50 policies. It reads, writes and reads back, as `apply` does."""

    def changed_plan(success, names):
        changed = {name: policy | {"success": success} for name, policy in policies.items()}
        file.write_text(edited("", {"datasources": {"lake": "planned"}, "policies": changed}))
        return adoc.plan_policies(file, *names)

    async def with_asyncio(plan):
        async with AsyncAdocClient(server.sandbox_url, *KEYS) as awaited:
            return await awaited.apply_policies(plan)

    def seconds(apply, plan):
        started = time.perf_counter()
        assert len(apply(plan).results) == len(plan.policies)
        return time.perf_counter() - started

    started = time.perf_counter()
    for name in list(policies)[:50]:
        stored = catalog.get_data_quality_policy_by_name.sync(name, client=adoc.api)
        body = models.DataQualityPolicyRequest.from_dict(Body.from_reply(stored.to_dict()).to_request())
        catalog.update_data_quality_policy.sync(stored.rule.id, client=adoc.api, body=body)
        catalog.get_data_quality_policy_by_name.sync(name, client=adoc.api)
    times = {LOOP: (time.perf_counter() - started) * POLICIES / 50}
    tenth = seconds(adoc.apply_policies, changed_plan(99, list(policies)[: POLICIES // 10]))
    times["sync"] = seconds(adoc.apply_policies, changed_plan(98, ()))
    times["asyncio"] = seconds(lambda plan: asyncio.run(with_asyncio(plan)), changed_plan(97, ()))
    show(f"apply of {POLICIES:,} changed policies", times, {LOOP: 2})
    show_limit("Beside a tenth of them", times["sync"] / tenth, 10, "times as long")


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
        time_pull(adoc, folder)
        time_apply(server, adoc, file, policies)
