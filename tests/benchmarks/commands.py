"""Every command in a new process, with the server 20 ms away: on a usual tenant, and on one of ten times its size.

The vendor has no command line, so there is no peer. The number of requests shows what the server's distance costs.
"""

import json
import os
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path

from adoc_highlevel import CreatePipeline, Transformation, bounds_date_time_marker_config
from adoc_sandbox import data_products, glue
from tests.benchmarks.glue import result
from tests.benchmarks.server import serving
from tests.benchmarks.timing import duration
from tests.benchmarks.tracking import move_away, requests_served
from tests.support.catalog import add_tables
from tests.support.dbt import large_project

ORDERS, SPEND = "00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002"
#: The usual tenant. `runs` also counts one policy's executions, and `jobs` those of one run.
USUAL = {"policies": 100, "tables": 500, "pipelines": 50, "runs": 30, "jobs": 30, "results": 100, "models": 50}
COMMANDS = [
    "doctor",
    "api GET /catalog-server/api/rules -p size=2",
    "gate p0",
    "gate p1 p2 p3 p4 p5 p6 p7 p8 p9 p10",
    "check policies.yaml",
    "policies list",
    "policies list --failed --since 7d",
    "policies show p0",
    "policies history orders-quality --html history.html",
    "policies pull --to pulled.yaml",
    "policies plan changed.yaml",
    "policies apply changed.yaml --yes",
    "executions list orders-quality",
    "executions show orders-quality",
    "pipelines list",
    "pipelines show wide",
    "runs list daily",
    "runs list daily --failed --since 7d",
    "runs show wide --html run.html",
    "run daily -- true",
    "dbt target --datasource warehouse",
    "flush",
    "datasources list",
    "datasources show lake",
    "assets list",
    "assets list lake.bulk.* --type TABLE",
    "assets show lake.sales.orders",
    "assets columns lake.sales.orders",
    "assets tag lake.bulk.* --tag draft",
    "assets untag lake.bulk.* --tag draft",
    "profile lake.sales.orders",
    "glue gate --table lake.sales.orders --ruleset orders-quality --role any",
    "glue gate --table sales.orders --latest",
    "glue results --table sales.orders",
    "glue history sales.orders --html glue.html",
    "transform check spend.json --product " + SPEND,
    "transform preview spend.json --input orders.csv",
    "transform submit spend.json " + SPEND,
    "crawl lake",
]


def write_files(folder, size):
    """Writes what the commands read, and returns the sandbox's config."""
    folder.mkdir()
    (folder / "orders.csv").write_text("customer_id,amount\n" + "".join(f"{n % 40},{n}.25\n" for n in range(1000)))
    rules = [{"not_null": "order_id"}, {"range": {"column": "amount", "min": -100}}, {"row_count": {"min": 1}}]
    policies = {f"p{number}": {"asset": "lake.sales.orders", "rules": rules} for number in range(size["policies"])}
    changed = {name: policy | {"success": 99} for name, policy in policies.items()}
    (folder / "policies.yaml").write_text(json.dumps({"shop": True, "policies": policies}))
    (folder / "changed.yaml").write_text(json.dumps({"policies": changed}))
    large_project(size["models"], "wide").write(folder / "target")
    Transformation.from_data_object(ORDERS).select_expression("customer_id").save(folder / "spend.json")
    return {
        "shop": True,
        "policies": policies,
        "glue": {"results": [result(f"dqresult-{number}") for number in range(size["results"])]},
        "data_products": {
            "objects": {ORDERS: "lake.sales.orders"},
            "products": {SPEND: {"name": "spend", "schema": {"customer_id": "BIGINT"}}},
        },
    }


def fill(replay, size):
    """Gives the tenant a past, and returns the variables that point the commands at it."""
    box, adoc = replay.box, replay.box.client()
    adoc.gate(*(f"p{number}" for number in range(size["policies"])))
    for number in range(size["pipelines"]):
        adoc.create_pipeline(CreatePipeline(f"etl{number}", "ETL")).create_pipeline_run()
    policy = adoc.get_policy("orders-quality")
    for number in range(size["runs"]):
        adoc.track("daily", wait=False).start().end("succeeded" if number % 5 else "failed")
        day = date(2027, 1, 2) - timedelta(days=number)
        marker = {"date_column_name": "ordered_on", "from_date": day, "to_date": day + timedelta(days=1)}
        policy.execute(marker=bounds_date_time_marker_config(**marker), sleep_interval=0.005)
    with adoc.track("wide") as run:
        for number in range(size["jobs"]):
            with run.job(f"job{number}", inputs=["lake.sales.orders"], outputs=[f"lake.bulk.t{number}"]) as job:
                job.event("copied", rows=number)
    assert adoc.flush(60).pending == 0
    add_tables(box, size["tables"])
    return box.env | glue.environ(box) | data_products.environ(box)


def time_commands(folder, size):
    """Returns the seconds and the requests of each command."""
    adoc, figures = Path(sys.executable).with_name("adoc"), {}
    with serving(folder.parent, write_files(folder, size)) as server:
        environment = os.environ | server.run(fill, size)
        server.run(move_away)
        for command in COMMANDS:
            before, started = server.run(requests_served), time.perf_counter()
            done = subprocess.run([adoc, *command.split()], cwd=folder, env=environment, capture_output=True, text=True)
            figures[command] = time.perf_counter() - started, server.run(requests_served) - before
            is_verdict = done.returncode == 1 and ("gate" in command or "check" in command)
            assert done.returncode == 0 or is_verdict, (command, done.stdout[-500:], done.stderr[-500:])
    return figures


def run(folder):
    usual = time_commands(folder / "usual", USUAL)
    large = time_commands(folder / "large", {name: 10 * count for name, count in USUAL.items()})
    print(f"\n{'Time and requests':<60}{'Usual tenant':>18}{'Ten times that':>18}")
    for command in COMMANDS:
        cells = "".join(
            f"{duration(seconds):>11}{requests:>7}" for seconds, requests in (usual[command], large[command])
        )
        print(f"    {command[:55]:<56}{cells}")
