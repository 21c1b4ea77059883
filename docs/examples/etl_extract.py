"""The first of two scripts that share one run. It leaves the run open for etl_load.py."""

from adoc_highlevel import AdocClient

with AdocClient().track("orders_etl", continuation_id="2027-01-01", finish=False) as run:
    with run.job("extract", inputs=["shop.public.orders"], outputs=["lake.raw.orders"]) as job:
        job.event("extracted", rows=124)
    with run.job("clean", inputs=["lake.raw.orders"], outputs=["lake.sales.orders"]) as job:
        with job.span("drop_duplicates") as span:
            span.event("dropped", rows=4)
        job.log("120 orders are left")
