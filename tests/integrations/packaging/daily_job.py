"""A job that uses every dependency of the core. It runs in an environment without pytest, against a sandbox."""

import asyncio
from pathlib import Path

from adoc_highlevel import AdocClient, AsyncAdocClient, QualityError, Transformation

CLEAN_DAY = {"day": "2027-01-01", "date_column": "ordered_on"}
POLICIES = """
version: 1
policies:
  small-orders:
    asset: lake.sales.orders
    rules:
      - not_null: customer_id
      - sql: amount < 1000 AND length(status) > 0
"""

file = Path("policies.yaml")
file.write_text(POLICIES)

with AdocClient() as adoc:
    plan = adoc.plan_policies(file)
    print("plan:", *[change.action for change in plan.changes])
    adoc.apply_policies(plan)
    with adoc.track("blocking") as run, run.job("load", inputs=["lake.sales.orders"]) as job:
        job.event("loaded", rows=120)
        print("rows:", job.gate("small-orders", **CLEAN_DAY).checks[0].rows)
    try:
        adoc.gate("small-orders")
    except QualityError as error:
        print("all days:", error.report.checks[0].status)


async def main():
    async with AsyncAdocClient() as adoc:
        print("asyncio plan:", len((await adoc.plan_policies(file)).changes), "changes")
        async with adoc.track("asyncio") as run:
            with run.job("load", inputs=["lake.sales.orders"]) as job:
                job.event("loaded", rows=120)
                print("asyncio rows:", (await job.gate_async("small-orders", **CLEAN_DAY)).checks[0].rows)


asyncio.run(main())

orders = Transformation.from_data_object("00000000-0000-4000-8000-000000000001")
print("checks:", orders.filter("amount > 0").check().ok, orders.filter("amount > (0").check().ok)
