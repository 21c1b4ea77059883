"""Peak memory above idle, each in a process of its own."""

import os
import subprocess
import sys

from tests.benchmarks import payloads
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import show_limit

SCRIPT = """
import re, sys
from adoc_highlevel import AdocClient

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024

adoc = AdocClient(*sys.argv[1:])
{warm_up}
idle = peak()
{work}
print(peak() - idle)
"""
EVENTS = """
with adoc.track("etl") as run:
    for row in range(100_000):
        run.event("copied", rows=row, table="orders")
assert adoc.delivery.pending >= 100_000
"""
PAGING = "assert sum(bool(policy.name) for policy in adoc.list_all_policies()) == 100_000"


def growth(url, warm_up, work, folder):
    command = [sys.executable, "-c", SCRIPT.format(warm_up=warm_up, work=work), url, *KEYS]
    env = os.environ | {"ADOC_JOURNAL_DIR": str(folder / "outage")}
    return float(subprocess.run(command, check=True, capture_output=True, env=env).stdout)


def run(folder):
    with serving(folder) as server:
        server.run(payloads.record_some_work)
        server.run(payloads.lengthen, payloads.RULES, "rules", 100_000, "?withLatestExecution=true")
        show_limit(
            "Paging through 100,000 policies", growth(server.url, "adoc.get_policy(1)", PAGING, folder), 50, "MB"
        )
    show_limit(
        "100,000 events with the server down", growth(server.url, "adoc.api.prepare()", EVENTS, folder), 50, "MB"
    )
