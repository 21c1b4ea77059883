"""How soon a wait notices the end of an execution, and a gate on many policies."""

import asyncio
import time

from adoc_highlevel import AdocClient, AsyncAdocClient
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import show_limit
from tests.benchmarks.tracking import move_away

LENGTHS = [0.3, 0.7, 1.1, 2.3, 4.9, 9.7]


def policy(seconds):
    return {"asset": "lake.sales.orders", "rules": [{"not_null": "order_id"}], "min_duration": seconds}


def lag(adoc, seconds):
    execution = adoc.execute_policy("DATA_QUALITY", f"takes-{seconds}").result.raw.execution
    return time.time() - execution.finished_at.timestamp()


def run(folder):
    policies = {f"takes-{seconds}": policy(seconds) for seconds in LENGTHS}
    policies |= {f"policy-{number}": policy(3) for number in range(1000)}
    with serving(folder, {"shop": True, "policies": policies}) as server:
        adoc, awaited = AdocClient(server.sandbox_url, *KEYS), AsyncAdocClient(server.sandbox_url, *KEYS)
        adoc.gate("orders-freshness")
        delay, seconds = max(((lag(adoc, one), one) for one in LENGTHS), key=lambda pair: pair[0] - pair[1] / 10)
        show_limit(f"Delay after an execution's end: the worst of six, at {seconds} s", delay, seconds / 10 + 0.15, "s")

        server.run(move_away)
        asyncio.run(awaited.gate("orders-freshness"))
        for count, limit in ((100, 1.3), (1000, 13)):
            for name, gate in (("sync", adoc.gate), ("asyncio", lambda *names: asyncio.run(awaited.gate(*names)))):
                started = time.perf_counter()
                checks = gate(*(f"policy-{number}" for number in range(count))).checks
                ratio = (time.perf_counter() - started) / max(check.seconds for check in checks)
                assert len(checks) == count
                show_limit(f"Gate on {count} policies of 3 s, 20 ms away, {name}", ratio, limit, "times the slowest")
