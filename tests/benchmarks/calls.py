"""One small call on HTTP and on TLS, and then every other kind of small call."""

import asyncio
import warnings
from collections.abc import AsyncIterator, Iterator
from functools import partial
from types import SimpleNamespace

from acceldata.models.api.catalog.asset_label_request import AssetLabelRequest
from acceldata.models.api.catalog.asset_tag_request import AssetTagRequest
from acceldata.models.api.catalog.label import Label
from acceldata.models.sdk import catalog as their_catalog
from acceldata.models.sdk import pipeline as their_pipeline
from acceldata.models.sdk.tags.search_key_values_request import SearchKeyValuesRequest

import adoc_highlevel as ours
from adoc_api import pipeline
from tests.benchmarks import payloads
from tests.benchmarks.peers import vendor_clients
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import CURRENT, EARLIER, duration, race, show

QUALITY, THEIR_QUALITY = ours.PolicyType.DATA_QUALITY, their_catalog.RuleType.DATA_QUALITY
THEIR_FULL = their_catalog.PolicyExecutionRequest(their_catalog.PolicyExecutionType.FULL)
CLOSED = {"status": ours.PipelineRunStatus.COMPLETED, "result": ours.PipelineRunResult.SUCCESS}

#: Each verb, and what acceldata-sdk-python needs for the same work. Both are given their own side's handles.
VERBS = {
    "create_pipeline (unchanged)": (
        lambda h: h.adoc.create_pipeline(ours.CreatePipeline("etl", "ETL")),
        lambda h: h.adoc.create_pipeline(their_pipeline.CreatePipelineInputRequest("etl", "ETL")),
    ),
    "get_pipelines": (lambda h: h.adoc.get_pipelines(),) * 2,
    "replace_tags (unchanged)": (lambda h: h.pipeline.replace_tags([]),) * 2,
    "create_pipeline_run": (lambda h: h.pipeline.create_pipeline_run(),) * 2,
    "get_latest_pipeline_run": (lambda h: h.pipeline.get_latest_pipeline_run(),) * 2,
    "get_runs": (lambda h: h.pipeline.get_runs(),) * 2,
    "update_pipeline_run": (lambda h: h.run.update_pipeline_run(**CLOSED), lambda h: h.run.update_pipeline_run()),
    "create_job": (
        lambda h: h.run.create_job(ours.CreateJob("load", inputs=["lake.sales.orders"])),
        lambda h: h.run.create_job(
            their_pipeline.CreateJobInput(
                "load", "load", inputs=[their_pipeline.JobInputOutputRef("lake.sales.orders")]
            )
        ),
    ),
    "get_details": (lambda h: h.run.get_details(),) * 2,
    "get_root_span": (lambda h: h.run.get_root_span(),) * 2,
    "get_span": (lambda h: h.run.get_span("copy"),) * 2,
    "create_child_span": (
        lambda h: h.span.create_child_span("step"),
        lambda h: h.span.create_child_span("step").start(),
    ),
    "send_event": (
        lambda h: h.span.send_event(ours.GenericEvent("copied", {"rows": 5})),
        lambda h: h.span.send_event(their_pipeline.GenericEvent({"rows": 5}, event_uid="copied")),
    ),
    "get_datasource": (lambda h: h.adoc.get_datasource("lake"),) * 2,
    "get_datasources": (lambda h: h.adoc.get_datasources(),) * 2,
    "get_asset": (lambda h: h.adoc.get_asset("lake.sales.orders"),) * 2,
    "get_asset_types": (lambda h: h.adoc.get_asset_types(),) * 2,
    "get_metadata": (lambda h: h.asset.get_metadata(),) * 2,
    "add_tag": (lambda h: h.asset.add_tag("pii"), lambda h: h.asset.add_asset_tag(AssetTagRequest(name="pii"))),
    "add_labels (ours reads first)": (
        lambda h: h.asset.add_labels({"tier": "gold"}),
        lambda h: h.asset.add_asset_labels(AssetLabelRequest(labels=[Label(key="tier", value="gold")])),
    ),
    "add_custom_metadata (ours reads first)": (
        lambda h: h.asset.add_custom_metadata({"owner": "data"}),
        lambda h: h.adoc.add_custom_metadata(h.asset.id, {"owner": "data"}),
    ),
    "search_tag_key_values": (
        lambda h: h.adoc.search_tag_key_values(),
        lambda h: h.adoc.search_tag_key_values(SearchKeyValuesRequest()),
    ),
    "get_policy": (lambda h: h.adoc.get_policy(identifier=1),) * 2,
    "get_policy with its rules": (
        lambda h: h.adoc.get_policy(QUALITY, 1),
        lambda h: h.adoc.get_policy(their_catalog.PolicyType.DATA_QUALITY, 1),
    ),
    "list_all_policies": (
        lambda h: h.adoc.list_all_policies(),
        lambda h: h.adoc.list_all_policies(their_catalog.PolicyFilter()),
    ),
    "policy_executions": (
        lambda h: h.adoc.policy_executions(1, QUALITY),
        lambda h: h.adoc.policy_executions(1, THEIR_QUALITY),
    ),
    "execute_freshness_rule": (
        lambda h: h.adoc.execute_freshness_rule(3),
        lambda h: h.adoc.execute_freshness_rule(3, THEIR_FULL),
    ),
    "get_policy_execution_status": (
        lambda h: h.adoc.get_policy_execution_status(QUALITY, h.execution),
        lambda h: h.adoc.get_policy_execution_status(THEIR_QUALITY, h.execution),
    ),
    "get_policy_execution_result, with row counts": (
        lambda h: h.adoc.get_policy_execution_result(QUALITY, h.execution),
        lambda h: (
            h.adoc.get_policy_execution_result(THEIR_QUALITY, h.execution),
            h.adoc.get_dq_rule_execution_details(h.execution),
        ),
    ),
}


def small_call(title, url, runner, wanted):
    adoc, awaited, (current, earlier) = (
        ours.AdocClient(url, *KEYS),
        ours.AsyncAdocClient(url, *KEYS),
        vendor_clients(url),
    )

    async def with_asyncio():
        return (await awaited.get_pipeline("etl")).name

    contenders = {
        "sync": lambda: adoc.get_pipeline("etl").name,
        "asyncio": with_asyncio,
        "generated": lambda: pipeline.get_pipeline.sync("etl", client=adoc.api).pipeline.name,
        CURRENT: lambda: current.get_pipeline("etl").name,
        EARLIER: lambda: earlier.get_pipeline("etl").name,
    }
    show(title, race(contenders, rounds=7, repeat=50, runner=runner), {CURRENT: wanted, EARLIER: wanted})


def handles(adoc, execution, settle=lambda value: value):
    found = settle(adoc.get_pipeline("etl"))
    run = settle(found.get_latest_pipeline_run())
    span, asset = settle(run.get_root_span()), settle(adoc.get_asset("lake.sales.orders"))
    return SimpleNamespace(adoc=adoc, pipeline=found, run=run, span=span, asset=asset, execution=execution)


def call(verb, on):
    answer = verb(on)
    if isinstance(answer, Iterator):
        list(answer)


async def call_awaited(verb, on):
    answer = verb(on)
    _ = [row async for row in answer] if isinstance(answer, AsyncIterator) else await answer


def every_verb(url, runner):
    adoc = ours.AdocClient(url, *KEYS)
    execution = next(adoc.policy_executions(1)).id
    sync, awaited = handles(adoc, execution), handles(ours.AsyncAdocClient(url, *KEYS), execution, runner.run)
    theirs = handles(vendor_clients(url)[0], execution)
    print(f"\nEach verb on HTTP: {CURRENT}'s time, then ours and the ratio for sync and asyncio")
    for name, (verb, their_verb) in VERBS.items():
        contenders = {
            "sync": partial(call, verb, sync),
            "asyncio": partial(call_awaited, verb, awaited),
            CURRENT: partial(call, their_verb, theirs),
        }
        times = race(contenders, rounds=5, repeat=20, runner=runner)
        cells = [f"{duration(times[side]):>9} {times[CURRENT] / times[side]:4.1f}x" for side in ("sync", "asyncio")]
        print(f"    {name:<46}{duration(times[CURRENT]):>9}", *cells, flush=True)


def run(folder):
    warnings.simplefilter("ignore", DeprecationWarning)
    with serving(folder) as server, asyncio.Runner() as runner:
        server.run(payloads.record_some_work)
        small_call("One small call, HTTP", server.url, runner, 2)
        small_call("One small call, TLS", server.tls_url, runner, 10)
        every_verb(server.url, runner)
