import asyncio
import inspect
import sys
from datetime import UTC, datetime

import pandas
import pytest

from adoc_highlevel import AsyncAdocClient, CreatePipeline, MissingExtraError, QualityError
from adoc_highlevel._core.flat_rows import Column, FlatRow
from adoc_highlevel._core.lazy_list import AsyncLazyList, LazyList

NUMBER = FlatRow(number=Column(int, lambda value: value))
#: Every verb that gives a lazy list, by the object that has it.
LISTS = {
    "adoc": lambda adoc: [
        adoc.list_all_policies(),
        adoc.policy_executions("orders-quality"),
        adoc.get_pipelines(),
        adoc.get_datasources(),
        adoc.find_assets("*"),
        adoc.search_tag_key_values(),
    ],
    "policy": lambda policy: [policy.get_executions()],
    "pipeline": lambda pipeline: [pipeline.get_runs()],
    "run": lambda run: [run.get_spans()],
    "span": lambda span: [span.get_child_spans(), span.get_events()],
}


async def settled(value):
    return await value if inspect.isawaitable(value) else value


async def all_frames(adoc):
    pipeline = await settled(adoc.get_pipeline("etl"))
    run = await settled(pipeline.get_latest_pipeline_run())
    owners = {"adoc": adoc, "pipeline": pipeline, "run": run, "span": await settled(run.get_root_span())}
    owners["policy"] = await settled(adoc.get_policy("orders-quality"))
    lists = [adoc.get_spans(run.id), *(rows for name, owner in owners.items() for rows in LISTS[name](owner))]
    return [await settled(rows.to_pandas()) for rows in lists]


def test_every_lazy_list_gives_the_same_frame_on_both_clients(box):
    adoc = box.client()
    run = adoc.create_pipeline(CreatePipeline("etl", "ETL")).create_pipeline_run()
    run.create_span("root").create_child_span("copy").end()
    adoc.gate("orders-freshness"), adoc.execute_policy("DATA_QUALITY", "orders-quality")
    adoc.tag_assets(["lake.sales.orders"], {"domain": "sales"})

    async def with_asyncio():
        async with AsyncAdocClient() as client:
            return await all_frames(client)

    for frame, other in zip(asyncio.run(all_frames(adoc)), asyncio.run(with_asyncio()), strict=True):
        pandas.testing.assert_frame_equal(frame, other)
        assert len(frame) and all(name.islower() and frame[name].dtype != object for name in frame)
        assert all(str(frame[name].dtype) == "datetime64[us, UTC]" for name in frame if name.endswith("_at"))


def test_types_survive_gaps_and_empty_lists():
    flat_row = FlatRow(count=Column(int, lambda pair: pair[0]), time=Column(datetime, lambda pair: pair[1]))
    tokyo, far = datetime.fromisoformat("2027-01-01T09:00+09:00"), datetime(9999, 1, 1, tzinfo=UTC)
    frame = flat_row.to_pandas([(2**53 + 1, tokyo), (None, None), (0, far)])
    assert frame["count"].tolist() == [2**53 + 1, pandas.NA, 0]
    assert frame["time"].tolist() == [datetime(2027, 1, 1, tzinfo=UTC), pandas.NaT, far]
    assert flat_row.to_pandas([]).dtypes.equals(frame.dtypes)


def test_a_frame_and_a_display_lose_no_rows(caplog):
    source = iter(range(100))
    rows = LazyList(source, NUMBER)
    assert rows._repr_html_().count("<td") == 10 and "11 rows fetched" in repr(rows)
    assert len(rows.to_pandas()) == len(rows.to_pandas()) == 100 and not caplog.text
    assert next(rows) == 0 and rows._repr_html_() is None
    assert len(rows.to_pandas()) == 99 and "lacks the 1 rows" in caplog.text


def test_an_asyncio_list_keeps_its_rows_too(caplog):
    async def numbers():
        for number in range(3):
            yield number

    async def read():
        rows = AsyncLazyList(numbers(), NUMBER)
        return len(await rows.to_pandas()), len(await rows.to_pandas()), await rows.to_list()

    assert asyncio.run(read()) == (3, 3, [0, 1, 2]) and not caplog.text


def test_a_display_keeps_text_as_text():
    assert "&lt;b&gt;\\x1b" in LazyList(iter(["<b>\x1b"]), FlatRow(name=Column(str, str)))._repr_html_()


def test_without_pandas_nothing_is_fetched(box, monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    policies = box.client().list_all_policies()
    with pytest.raises(MissingExtraError, match="pip install pandas"):
        policies.to_pandas()
    assert "0 rows fetched" in repr(policies) and "orders-quality" in policies._repr_html_()


def test_a_report_gives_checks_or_rules(box):
    with pytest.raises(QualityError) as caught:
        box.client().gate("orders-quality", "orders-freshness")
    checks, rules = caught.value.report.to_pandas(), caught.value.report.to_pandas(rules=True)
    assert checks.passed.tolist() == [False, True] and checks.failed_rows.tolist() == [18, pandas.NA]
    assert checks.execution_id.dtype == "Int64"
    assert rules.name.value_counts().to_dict() == {"orders-quality": 5, "orders-freshness": 1}
