"""The second script joins the run, loads the day's orders only if they pass their policy, and ends the run."""

from adoc_highlevel import AdocClient, bounds_date_time_marker_config

day = bounds_date_time_marker_config(date_column_name="ordered_on", from_date="2027-01-01", to_date="2027-01-02")

with AdocClient().track("orders_etl", continuation_id="2027-01-01") as run:
    print(run.gate("orders-quality", marker=day))
    with run.job("load", inputs=["lake.sales.orders"], outputs=["warehouse.sales.orders"]) as job:
        job.event("loaded", rows=120)
