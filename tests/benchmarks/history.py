"""Thirty days of a policy's history, beside a loop of single calls, with the server 20 ms away."""

import asyncio
from datetime import date, timedelta

from adoc_highlevel import AdocClient, AsyncAdocClient, bounds_date_time_marker_config
from tests.benchmarks.replay import delay_replies
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import race, show

LOOP = "a loop of single calls"
TRIP = 0.02
POLICY = "orders-quality"


def backfill(replay, days):
    policy = replay.box.client().get_policy(POLICY)
    for number in range(days):
        day = date(2026, 12, 4) + timedelta(days=number)
        bounds = {"from_date": day, "to_date": day + timedelta(days=1)}
        policy.execute(marker=bounds_date_time_marker_config(date_column_name="ordered_on", **bounds))


def facts(check):
    return check.execution_id, check.status, check.failed_rows, [rule.failed_rows for rule in check.rules]


def run(folder):
    with serving(folder) as server, asyncio.Runner() as runner:
        server.run(backfill, 30)
        server.run(delay_replies, TRIP)
        adoc, awaited = AdocClient(server.url, *KEYS), AsyncAdocClient(server.url, *KEYS)

        def loop():
            ids = sorted(execution.id for execution in adoc.policy_executions(POLICY))
            return [facts(adoc.get_policy_execution_result("DATA_QUALITY", one).check()) for one in ids]

        def blocking():
            return [facts(entry.check) for entry in adoc.get_policy(POLICY).history(since="30d")]

        async def with_asyncio():
            return [facts(entry.check) for entry in await (await awaited.get_policy(POLICY)).history(since="30d")]

        times = race({"sync": blocking, "asyncio": with_asyncio, LOOP: loop}, rounds=3, runner=runner)
        show("30 days of history, 20 ms away", times, {LOOP: 10})
