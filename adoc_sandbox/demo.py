"""What `adoc demo` runs: a tracked three-job pipeline over the shop's orders, on a clean day and on a bad one."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from adoc_api.extras import needs
from adoc_highlevel import AdocClient, QualityError, TrackedRun
from adoc_highlevel.runview import RunView, gather

with needs("sandbox"):
    import duckdb

    from adoc_sandbox import shop
    from adoc_sandbox.proxies import exemption
    from adoc_sandbox.sandbox import Sandbox

PIPELINE, POLICY = "orders_etl", "orders-quality"
SOURCE, RAW, CLEAN, WAREHOUSE = "shop.public.orders", "lake.raw.orders", "lake.sales.orders", "warehouse.sales.orders"
DAYS = (date(2027, 1, 1), date(2027, 1, 2))


class Day(NamedTuple):
    """One day's run, and the rows that the warehouse holds after it."""

    day: date
    view: RunView
    warehouse_rows: int


def orders_etl(run: TrackedRun, tables: Tables, day: date) -> None:
    """Extract and clean one day's orders, and load them only if they pass the gate."""
    with run.job("extract", inputs=[SOURCE], outputs=[RAW]) as job:
        job.event("extracted", rows=tables.write(RAW, tables.read(SOURCE).filter(f"ordered_on = '{day}'")))

    with run.job("clean", inputs=[RAW], outputs=[CLEAN]) as job:
        with job.span("drop_duplicates") as span:
            orders = tables.read(RAW).distinct().order("ALL")
            span.event("dropped", rows=len(tables.read(RAW)) - len(orders))
        with job.span("append"):
            job.log(f"{tables.append(CLEAN, orders)} orders are left")

    with run.job("load", inputs=[CLEAN], outputs=[WAREHOUSE]) as job:
        job.gate(POLICY, day=day, date_column="ordered_on")  # Raises unless the data passed.
        with job.span("copy") as span:
            span.event("loaded", rows=tables.append(WAREHOUSE, tables.read(CLEAN).filter(f"ordered_on = '{day}'")))


def play() -> list[Day]:
    """Run each day in turn, against a sandbox whose folder is removed afterwards."""
    with TemporaryDirectory(prefix="adoc-demo-") as name, duckdb.connect() as db, _private_settings(Path(name)):
        tables = Tables(Path(name), db)
        folders = {source: Path(name, source) for source in ("shop", "lake", "warehouse")}
        with (
            Sandbox({"datasources": folders, "policies": {POLICY: shop.POLICIES[POLICY]}}) as box,
            box.client() as adoc,
        ):
            for uid in (RAW, CLEAN, WAREHOUSE):
                tables.write(uid, tables.read(SOURCE).limit(0))
            adoc.get_policy(POLICY)  # Connects, so that the first run's times are its own.
            return [_play_day(adoc, tables, day) for day in DAYS]


def _play_day(adoc: AdocClient, tables: Tables, day: date) -> Day:
    events: list[dict[str, Any]] = []
    with suppress(QualityError), adoc.track(PIPELINE, context={"day": day}, on_event=events.append) as run:
        orders_etl(run, tables, day)
    latest = adoc.get_pipeline(PIPELINE).get_latest_pipeline_run()
    return Day(day, gather(adoc, latest.id, events), len(tables.read(WAREHOUSE)))


class Tables:
    """The shop's CSV files, by asset uid."""

    def __init__(self, folder: Path, db: duckdb.DuckDBPyConnection) -> None:
        self._folder, self._db = folder, db
        shop.write(folder)
        for uid in (SOURCE, RAW):
            self._path(uid).parent.mkdir(parents=True)
            shutil.copy(self._path(CLEAN), self._path(uid))
        self.append(SOURCE, self.read(SOURCE).filter("order_id::INT % 30 = 15"))  # The shop exports a few orders twice.

    def read(self, uid: str) -> duckdb.DuckDBPyRelation:
        """A table's rows, with every value as text."""
        return self._db.read_csv(str(self._path(uid)), header=True, all_varchar=True)

    def write(self, uid: str, rows: duckdb.DuckDBPyRelation) -> int:
        """Replace a table's rows, and return how many it now has."""
        rows.write_csv(str(self._path(uid)), header=True, use_tmp_file=True)
        return len(self.read(uid))

    def append(self, uid: str, rows: duckdb.DuckDBPyRelation) -> int:
        """Add rows to a table, and return how many were added."""
        before = len(self.read(uid))
        return self.write(uid, self.read(uid).union(rows)) - before

    def _path(self, uid: str) -> Path:
        return self._folder.joinpath(*uid.split(".")).with_suffix(".csv")


@contextmanager
def _private_settings(folder: Path) -> Iterator[None]:
    """Keep clear of the user's journal, tracking settings and proxy."""
    before = dict(os.environ)
    for name in before:
        if name.startswith("ADOC_"):
            del os.environ[name]
    os.environ.update(ADOC_JOURNAL_DIR=str(folder / "journal"), **exemption())
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
